#pragma once

#include "game/maze/cells/cell_graph.hpp"

namespace catmaze {

/// Any maze, as solvers, runs and hints see it: places, the ways out of each, and their costs.
/// It only refers to a `Grid` or a `CellGraph`, which must outlive it.
class Places {
public:
    // NOLINTBEGIN(google-explicit-constructor): like a span, it stands in for what it views.
    Places(const Grid& grid) : grid_(&grid) {}
    Places(const CellGraph& graph) : graph_(&graph) {}
    // NOLINTEND(google-explicit-constructor)

    /// One of these two is null.
    const Grid* grid() const { return grid_; }
    const CellGraph* graph() const { return graph_; }

    /// A rectangle that holds every place's `Point`.
    Size size() const { return is_grid() ? grid_->size() : graph_->size(); }
    Tile at(Point place) const { return is_grid() ? grid_->at(place) : graph_->at(place); }
    bool is_open(Point place) const { return at(place) != Tile::Wall; }
    std::int64_t count(Tile tile) const;
    std::int64_t open_count() const;

    /// Places are also numbered, for tables of `table_length()` entries.
    int index_of(Point place) const {
        return is_grid() ? grid_->index_of(place) : graph_->index_of(place);
    }
    Point place_of(int index) const {
        return is_grid() ? grid_->place_of(index) : graph_->place_of(index);
    }
    std::size_t table_length() const {
        return is_grid() ? grid_->padded().size() : graph_->size().count();
    }

    /// The moves that meet no wall, in the order of their exits.
    WayList ways(Point place) const;
    bool is_open(Point place, Exit exit) const;
    /// `exit` must be open.
    Way way(Point place, Exit exit) const {
        return is_grid() ? square_way(place, direction_of(exit))
                         : *graph_->layout().neighbour(place, exit);
    }
    /// There must be one.
    Way way_between(Point from, Point to) const;
    int cost(Way way) const { return cost_to_enter(at(way.to)); }

    /// Never more than the moves that it would take if there were no walls.
    int fewest_moves(Point from, Point to) const {
        return is_grid() ? manhattan(from, to) : graph_->layout().fewest_moves(from, to);
    }
    /// As the crow flies, counted in the longest move that there is.
    double straight_distance(Point from, Point to) const;

    // Where things are drawn, in tiles.

    Size extent() const { return is_grid() ? grid_->size() : graph_->layout().extent(); }
    Vec2 centre(Point place) const {
        return is_grid() ? centre_of(place) : graph_->layout().centre(place);
    }
    Storey storey(Point place) const {
        return is_grid() ? Storey::Ground : graph_->layout().storey(place);
    }
    std::optional<Point> place_at(Vec2 position) const;
    unsigned sides(Point place) const { return is_grid() ? 4 : graph_->layout().sides(place); }
    /// Which way a side lies from the middle of its place. Its length is 1.
    Vec2 heading(Point place, Exit side) const;
    /// Part of the way from one place to another. Between cells, that is through their door.
    Vec2 between(Point from, Point to, double fraction) const;

private:
    bool is_grid() const { return grid_ != nullptr; }

    const Grid* grid_ = nullptr;
    const CellGraph* graph_ = nullptr;
};

}  // namespace catmaze
