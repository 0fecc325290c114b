#include "engine/ui/display_list.hpp"

namespace engine {
namespace {

struct ItemPainter {
    Canvas& canvas;

    void operator()(const FillItem& item) const {
        canvas.fill_rounded(item.area, item.radius, item.color);
    }
    void operator()(const OutlineItem& item) const {
        canvas.outline_rounded(item.area, item.radius, item.thickness, item.color);
    }
    void operator()(const TextItem& item) const {
        canvas.draw_text(item.line, item.font, item.color, item.corner);
    }
    void operator()(const SpriteItem& item) const { canvas.draw(item.sprite, item.area); }
};

}  // namespace

void draw(Canvas& canvas, const DisplayList& list) {
    for (const auto& item : list) {
        std::visit(ItemPainter{canvas}, item);
    }
}

}  // namespace engine
