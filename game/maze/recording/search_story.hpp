#pragma once

#include "game/maze/grid/sparse_tiles.hpp"
#include "game/maze/recording/search_recording.hpp"

namespace catmaze {

/// Which search to run on a maze.
struct SearchChoice {
    const Solver* solver = &default_solver();
    Heuristic heuristic = Heuristic::Manhattan;
    std::optional<double> weight;

    friend bool operator==(const SearchChoice&, const SearchChoice&) = default;

    Query query_for(const Maze& maze) const { return {maze.start, maze.goal, heuristic, weight}; }
};

/// A search from beginning to end: the steps of its recording, and then one more for each tile of
/// the route as that is traced back from the goal.
class SearchStory {
public:
    SearchStory(const SearchChoice& choice, const Maze& maze, const Progress& progress = {});

    const SearchRecording& search() const { return search_; }
    int length() const {
        return search_.has_steps() ? search_.steps() + std::max(1, route_tiles()) : 0;
    }

    int route_tiles() const { return static_cast<int>(route_.size()); }
    /// How many tiles of the route, counted from the goal, have been traced by `step`.
    int traced_by(int step) const;

    /// A tile of the route, counted from the start, with its true cost as g.
    Visit route_visit(int index) const;

    /// The way on from a tile that has been traced by `step`. The goal gives the way back.
    std::optional<Exit> traced_move(Point place, int step) const;

private:
    struct RouteTile {
        Point place;
        int g;
        double h;
    };

    SearchRecording search_;
    std::vector<RouteTile> route_;
    SparseTiles moves_;               ///< 0 off the route, and otherwise 1 + the exit's number.
    std::vector<int> steps_to_goal_;  ///< By tile. Empty when the search has no steps.
    int width_;
};

}  // namespace catmaze
