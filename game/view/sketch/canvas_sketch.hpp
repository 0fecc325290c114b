#pragma once

#include "game/view/sketch/sketch.hpp"

namespace catmaze {

/// Draws through a view, and skips what is out of sight.
class CanvasSketch final : public Sketch {
public:
    CanvasSketch(Canvas& canvas, const View& view) : canvas_(canvas), view_(view) {}

    void line(Vec2 from, Vec2 to, double width, Color color) override;
    void box(Vec2 centre, Vec2 size, double radius, Color color) override;
    void text(std::string_view words, Vec2 centre, double height, double most_width,
              Color color) override;
    void sprite(const Sprite& sprite, Vec2 centre, double side) override;

    void stamps(const Sprite& picture, std::span<const Vec2> centres, double side) override;
    void squares(const Square& square, std::span<const Vec2> centres, double side) override {
        stamps(Sprite(square.sprite), centres, side);
    }

private:
    int pixels(double tiles) const {
        return std::max(1, engine::round_to_int(tiles * view_.scale));
    }
    Rect pixels_around(Vec2 centre, Vec2 size) const {
        return Rect::around(view_.to_pixel(centre), {pixels(size.x), pixels(size.y)});
    }
    bool is_in_sight(Rect area) const { return !area.overlap(view_.viewport).empty(); }

    Canvas& canvas_;
    View view_;
};

}  // namespace catmaze
