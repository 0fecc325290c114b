#include "game/files/writing/drawing/graph_drawing.hpp"

namespace catmaze {
namespace {

/// Half the width of a woven maze's passage, in tiles.
constexpr double passage_radius = 0.44;

/// Paints in batches, because viewers refuse a very long path and Cairo takes gigabytes over one.
class BatchedPen {
public:
    BatchedPen(VectorDocument& document, engine::Color ink, double width)
        : document_(document), ink_(ink), width_(width) {}

    void line(Vec2 from, Vec2 to) {
        constexpr int most_lines = 4000;
        if (lines_ > 0 && from == last_) {
            document_.line_on(to);
        } else {
            document_.line(from, to);
        }
        last_ = to;
        if (++lines_ == most_lines) {
            finish();
        }
    }

    void finish() {
        document_.stroke(ink_, width_);
        lines_ = 0;
    }

private:
    VectorDocument& document_;
    engine::Color ink_;
    double width_;
    Vec2 last_;
    int lines_ = 0;
};

}  // namespace

void GraphDrawing::walls(engine::Color ink, engine::Color floor, double width, bool gaps) {
    const Layout& layout = graph_.layout();
    if (!layout.traces_passages()) {
        stroke_lines(ink, width, gaps);
        return;
    }

    // A broad stroke with a narrower one over it leaves the two edges of each passage.
    stroke_lines(ink, 2 * passage_radius * at_.side + width, gaps);
    stroke_lines(floor, 2 * passage_radius * at_.side - width, gaps);
    for (const Point end : {maze_.start, maze_.goal()}) {
        if (const std::optional<Exit> side = gaps ? layout.outer_side(end) : std::nullopt) {
            // This takes the round tip off the passage that leads out.
            const Vec2 corner =
                layout.door(end, *side) + (maze_.board().heading(end, *side) - Vec2{1, 1}) * 0.7;
            document_.rectangle(at_(corner), Vec2{1.4, 1.4} * at_.side);
            document_.fill(engine::Color::hex(0xffffff));
        }
    }

    BatchedPen rails(document_, ink, 1.5 * width);
    layout.each_cell([&](Point cell) {
        if (layout.storey(cell) != Storey::OnBridge) {
            return;
        }
        const Vec2 along =
            layout.neighbour(cell, exit_of(Direction::Right)) ? Vec2{0.7, 0} : Vec2{0, 0.7};
        for (const double aside : {-passage_radius, passage_radius}) {
            const Vec2 middle = layout.centre(cell) + unit(Vec2{along.y, along.x}) * aside;
            rails.line(at_(middle - along), at_(middle + along));
        }
    });
    rails.finish();
}

void GraphDrawing::route(const Route& route, engine::Color ink, double width) {
    const Layout& layout = graph_.layout();
    BatchedPen pen(document_, ink, width);
    Point cell = maze_.start;
    for (const Exit move : route.moves) {
        const Point next = maze_.board().way(cell, move).to;
        const Vec2 door = at_(layout.door(cell, move));
        if (layout.storey(cell) != Storey::UnderBridge) {
            pen.line(at_(layout.centre(cell)), door);
        }
        if (layout.storey(next) != Storey::UnderBridge) {
            pen.line(door, at_(layout.centre(next)));
        }
        cell = next;
    }
    pen.finish();
}

void GraphDrawing::stroke_lines(engine::Color ink, double width, bool gaps) {
    const Layout& layout = graph_.layout();
    BatchedPen batches(document_, ink, width);
    const Pen pen = [&](Vec2 from, Vec2 to) { batches.line(at_(from), at_(to)); };
    layout.each_cell([&](Point cell) {
        const bool is_end = cell == maze_.start || cell == maze_.goal();
        const std::optional<Exit> gap = gaps && is_end ? layout.outer_side(cell) : std::nullopt;
        layout.trace(cell, graph_.open_sides(cell) | (gap ? 1U << index_of(*gap) : 0U), pen);
    });
    batches.finish();
}

}  // namespace catmaze
