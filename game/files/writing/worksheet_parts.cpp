#include "game/files/writing/worksheet_parts.hpp"

namespace catmaze {
namespace {

constexpr engine::Color grey = engine::Color::hex(0xa8a8a8);

}  // namespace

void rule_cells(VectorDocument& document, Area area, Size cells) {
    for (int x = 0; x <= cells.width; ++x) {
        const Vec2 top = area.corner + Vec2{area.size.x * x / cells.width, 0};
        document.line(top, top + Vec2{0, area.size.y});
    }
    for (int y = 0; y <= cells.height; ++y) {
        const Vec2 left = area.corner + Vec2{0, area.size.y * y / cells.height};
        document.line(left, left + Vec2{area.size.x, 0});
    }
    document.stroke(grey, 0.4);
}

void paint_blank(VectorDocument& document, std::string_view label, Vec2 left, double width) {
    constexpr double label_width = 34;
    document.text(label, left, 10, label_width - 4, VectorDocument::Anchor::Left);
    document.line(left + Vec2{label_width, 2}, left + Vec2{width, 2});
    document.stroke(grey, 0.6);
}

}  // namespace catmaze
