#pragma once

#include <string_view>

#include "game/view/art/theme.hpp"

namespace catmaze {

/// Something to draw on, in tiles: the window, or a picture for a slide. What is drawn through it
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

    void disc(Vec2 centre, double side, Color color) { box(centre, {side, side}, side / 2, color); }
    /// The two strokes of an arrow's head. `heading` has a length of 1.
    void arrowhead(Vec2 tip, Vec2 heading, double size, Color color) {
        const Vec2 aside{-heading.y * 0.6 * size, heading.x * 0.6 * size};
        line(tip, tip - heading * size + aside, 0.35 * size, color);
        line(tip, tip - heading * size - aside, 0.35 * size, color);
    }
};

}  // namespace catmaze
