#include "game/maze/carving/graph_carver.hpp"

#include <bit>

namespace catmaze {
namespace {

GraphCarver::Sides sides_with_a_way(const Layout& layout, Point cell, auto wanted) {
    GraphCarver::Sides sides;
    const unsigned count = layout.sides(cell);
    for (unsigned side = 0; side < count; ++side) {
        if (const auto way = layout.neighbour(cell, exit_number(side)); way && wanted(*way)) {
            sides.add(way->exit);
        }
    }
    return sides;
}

}  // namespace

GraphCarver::GraphCarver(CellGraph& graph, CarveObserver* observer)
    : graph_(graph), layout_(graph.layout()), observer_(observer) {
    layout_.each_cell([this](Point cell) {
        ++cell_count_;
        if (layout_.storey(cell) == Storey::Ground) {
            return;
        }
        if (!connected_) {
            connected_.emplace(cells().count());
        }
        for (const Exit side : walled_neighbours(cell)) {
            open_passage(cell, *layout_.neighbour(cell, side));
        }
    });
}

std::optional<Exit> GraphCarver::wall_of(Point cell, int number) const {
    if (!has(cell) || static_cast<unsigned>(number) >= layout_.sides(cell)) {
        return std::nullopt;
    }
    // Two cells share each wall, and it counts for the earlier.
    const std::optional<Way> way = layout_.neighbour(cell, exit_number(number));
    return way && number_of(way->to) > number_of(cell) ? std::optional{way->exit} : std::nullopt;
}

Exit GraphCarver::random_side(Point cell, Rng& rng) const {
    for (;;) {
        if (const Exit side = exit_number(rng.below(layout_.sides(cell)));
            layout_.neighbour(cell, side)) {
            return side;
        }
    }
}

Point GraphCarver::random_cell(Rng& rng) const {
    for (;;) {
        if (const Point cell = cell_at(rng.below(static_cast<int>(cells().area()))); has(cell)) {
            return cell;
        }
    }
}

GraphCarver::Sides GraphCarver::open_neighbours(Point cell) const {
    return sides_with_a_way(layout_, cell, [this](Way way) { return is_open(way.to); });
}

GraphCarver::Sides GraphCarver::closed_neighbours(Point cell) const {
    return sides_with_a_way(layout_, cell, [this](Way way) { return !is_open(way.to); });
}

GraphCarver::Sides GraphCarver::walled_neighbours(Point cell) const {
    return sides_with_a_way(layout_, cell,
                            [&](Way way) { return !graph_.is_open(cell, way.exit); });
}

bool GraphCarver::is_dead_end(Point cell) const {
    return std::popcount(graph_.open_sides(cell)) == 1;
}

void GraphCarver::open(Point cell) {
    if (is_open(cell)) {
        return;
    }
    graph_.set(cell, Tile::Floor);
    if (observer_ != nullptr) {
        observer_->changed(cell, Tile::Floor);
    }
}

Point GraphCarver::link(Point cell, Exit side) {
    const Way way = *layout_.neighbour(cell, side);
    open(cell);
    open_passage(cell, way);
    open(way.to);
    return way.to;
}

void GraphCarver::knock_through(Point cell, Exit side) {
    graph_.set_passage(cell, *layout_.neighbour(cell, side), true);
}

void GraphCarver::step(CarveStep step, Point cell) {
    if (observer_ != nullptr) {
        observer_->stepped(step, cell);
    }
}

void GraphCarver::open_passage(Point cell, Way way) {
    if (connected_ && !connected_->join(number_of(cell), number_of(way.to))) {
        return;
    }
    graph_.set_passage(cell, way, true);
    if (observer_ != nullptr) {
        observer_->linked(cell, way);
    }
}

}  // namespace catmaze
