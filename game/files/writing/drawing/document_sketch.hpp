#pragma once

#include "game/files/writing/drawing/graph_drawing.hpp"
#include "game/view/search/sketch.hpp"

namespace catmaze {

class DocumentSketch final : public Sketch {
public:
    DocumentSketch(VectorDocument& document, Placement at) : document_(document), at_(at) {}

    void line(Vec2 from, Vec2 to, double width, Color color) override {
        document_.line(at_(from), at_(to));
        document_.stroke(color, width * at_.side);
    }

    void box(Vec2 centre, Vec2 size, double radius, Color color) override {
        document_.rounded_rectangle(at_(centre - size * 0.5), size * at_.side, radius * at_.side);
        document_.fill(color);
    }

    void text(std::string_view words, Vec2 centre, double height, double most_width,
              Color color) override {
        constexpr double smallest_legible = 2;
        constexpr double middle_of_a_figure = 0.35;
        if (height * at_.side >= smallest_legible) {
            document_.text(words, at_(centre + Vec2{0, middle_of_a_figure * height}),
                           height * at_.side, most_width * at_.side, VectorDocument::Anchor::Centre,
                           color);
        }
    }

    void sprite(const Sprite& sprite, Vec2 centre, double side) override {
        document_.sprite(sprite, at_(centre), side * at_.side);
    }

private:
    VectorDocument& document_;
    Placement at_;
};

}  // namespace catmaze
