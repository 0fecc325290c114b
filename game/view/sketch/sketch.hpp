#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "game/maze/cells/layout.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// A rounded square that marks a place. The window draws its sprite, and paper its two colours,
/// which stay sharp at any size.
struct Square {
    const char* sprite;
    Color fill;
    Color edge;
};

/// Something to draw on, in tiles: the window, a picture or a page. What is drawn through it
/// looks the same on both.
class Sketch {
public:
    Sketch() = default;
    virtual ~Sketch() = default;
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;

    virtual void line(Vec2 from, Vec2 to, double width, Color color) = 0;
    virtual void box(Vec2 centre, Vec2 size, double radius, Color color) = 0;
    /// One line, set smaller if it is wider than `most_width`.
    virtual void text(std::string_view words, Vec2 centre, double height, double most_width,
                      Color color) = 0;
    virtual void sprite(const Sprite& sprite, Vec2 centre, double side) = 0;

    // Many things of one kind, which a sketch may be able to draw more quickly together.

    /// `trace` draws its lines with the pen that it is given.
    virtual void lines(double width, Color color, const std::function<void(const Pen&)>& trace) {
        trace([&](Vec2 from, Vec2 to) { line(from, to, width, color); });
    }
    /// Whole tiles, with no seams between them.
    virtual void blocks(std::span<const Rect> areas, Color color) {
        for (const Rect area : areas) {
            const Vec2 size = to_vec2(Point{area.width, area.height});
            box(to_vec2(area.corner()) + size * 0.5, size, 0, color);
        }
    }
    virtual void stamps(const Sprite& picture, std::span<const Vec2> centres, double side) {
        for (const Vec2 centre : centres) {
            sprite(picture, centre, side);
        }
    }
    virtual void squares(const Square& square, std::span<const Vec2> centres, double side) {
        for (const Vec2 centre : centres) {
            box(centre, Vec2{0.92, 0.92} * side, 0.14, square.edge);
            box(centre, Vec2{0.83, 0.83} * side, 0.11, square.fill);
        }
    }

    void disc(Vec2 centre, double side, Color color) { box(centre, {side, side}, side / 2, color); }
    /// The two strokes of an arrow's head. `heading` has a length of 1.
    void arrowhead(Vec2 tip, Vec2 heading, double size, Color color) {
        const Vec2 aside{-heading.y * 0.6 * size, heading.x * 0.6 * size};
        line(tip, tip - heading * size + aside, 0.35 * size, color);
        line(tip, tip - heading * size - aside, 0.35 * size, color);
    }
};

}  // namespace catmaze
