#include "engine/ui/display_list.hpp"

namespace engine {
namespace {

struct ItemPainter {
    Canvas& canvas;
    std::optional<Canvas::Clip> clip;

    void operator()(const ClipItem& item) {
        clip.reset();
        if (item.area) {
            clip.emplace(canvas, *item.area);
        }
    }

    void operator()(const FillItem& item) const {
        canvas.fill_rounded(item.area, item.radius, item.color);
    }
    void operator()(const OutlineItem& item) const {
        canvas.outline_rounded(item.area, item.radius, item.thickness, item.color);
    }
    void operator()(const TextItem& item) const {
        canvas.draw_text(item.line, item.font, item.color, item.corner, item.rim);
    }
    void operator()(const SpriteItem& item) const { canvas.draw(item.sprite, item.area); }
};

}  // namespace

void draw(Canvas& canvas, const DisplayList& list) {
    ItemPainter painter{canvas};
    for (const auto& item : list) {
        std::visit(painter, item);
    }
}

}  // namespace engine
