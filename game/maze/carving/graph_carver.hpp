#pragma once

#include <optional>

#include "game/maze/basics/disjoint_sets.hpp"
#include "game/maze/basics/rng.hpp"
#include "game/maze/carving/carve_observer.hpp"
#include "game/maze/cells/cell_graph.hpp"

namespace catmaze {

/// The tools of `Carver`, for a hex, round or woven maze.
///
/// The ways over and under each bridge are open from the start. A generator knows nothing of that,
/// so `link` leaves out any passage that would make a loop with them.
class GraphCarver {
public:
    using Side = Exit;
    using Sides = engine::ShortList<Exit, most_exits>;

    /// `observer` may be null.
    GraphCarver(CellGraph& graph, CarveObserver* observer);

    Size cells() const { return graph_.size(); }
    bool has(Point cell) const { return layout_.has(cell); }
    std::int64_t cell_count() const { return cell_count_; }
    Point neighbour(Point cell, Exit side) const { return layout_.neighbour(cell, side)->to; }
    Exit way_back(Point cell, Exit side) const { return layout_.neighbour(cell, side)->back; }
    bool is_open(Point cell) const { return graph_.is_open(cell); }
    int number_of(Point cell) const { return graph_.index_of(cell); }
    Point cell_at(int number) const { return graph_.place_of(number); }

    static constexpr int walls_a_cell = most_exits;
    std::optional<Exit> wall_of(Point cell, int number) const;

    Exit random_side(Point cell, Rng& rng) const;
    Point random_cell(Rng& rng) const;

    Sides open_neighbours(Point cell) const;
    Sides closed_neighbours(Point cell) const;
    Sides walled_neighbours(Point cell) const;
    bool is_dead_end(Point cell) const;

    void open(Point cell);
    Point link(Point cell, Exit side);
    void knock_through(Point cell, Exit side);
    void step(CarveStep step, Point cell);

private:
    void open_passage(Point cell, Way way);

    CellGraph& graph_;
    const Layout& layout_;
    CarveObserver* observer_;
    std::int64_t cell_count_ = 0;
    std::optional<DisjointSets> connected_;  ///< Kept only where there are bridges.
};

}  // namespace catmaze
