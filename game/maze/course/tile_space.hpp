#pragma once

#include "game/maze/course/search_space.hpp"

namespace catmaze {

// √2 is no whole number of any unit, but the ratio of these two is so near to it that sums of fewer
// than a billion steps compare exactly as they would with √2 itself.
inline constexpr Cost exact_one = 1'311'738'121;
inline constexpr Cost exact_root_two = 1'855'077'841;

/// After the four straight moves: down-right, down-left, up-left and up-right.
inline constexpr std::array<Point, 4> diagonal_moves{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// The tiles of a square maze, with any moves and costs. A node is an index of the padded grid.
class TileSpace : public PlaceSpace {
public:
    TileSpace(const Maze& maze, const SearchChoice& choice);

    Cost unit() const final { return rules_.step_costs ? millionths_in_one : exact_one; }
    int size() const final { return static_cast<int>(grid_.padded().size()); }
    int node_at(Point place) const final { return grid_.index_of(place); }
    SearchState state_of(int node) const final { return {grid_.place_of(node)}; }
    Cost guess(int from, int to) const final;

    void list_edges(int node, std::optional<int> parent, std::vector<Edge>& edges) override;
    void list_edges_into(int node, std::vector<Edge>& edges) final;

protected:
    const Grid& grid() const { return grid_; }
    bool cuts_corners() const { return rules_.cut_corners; }
    bool is_open(int node) const { return tiles_[node] != Tile::Wall; }
    /// `across` and `down` are what a move adds to a node. Neither is 0.
    bool can_go_diagonally(int node, int across, int down) const {
        const bool passes = rules_.cut_corners ? is_open(node + across) || is_open(node + down)
                                               : is_open(node + across) && is_open(node + down);
        return passes && is_open(node + across + down);
    }
    Cost step_cost(Point move) const {
        return move.x != 0 && move.y != 0 ? steps_.diagonal : steps_.straight;
    }

private:
    /// Lists the moves from a node, each at the cost of a step onto plain floor.
    void list_steps(int node, std::vector<Edge>& edges) const;
    int cost_of_tile(int node) const;

    const Grid& grid_;
    const Tile* tiles_;
    SearchRules rules_;
    StepCosts steps_;
};

}  // namespace catmaze
