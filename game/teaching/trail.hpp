#pragma once

#include "game/teaching/handed_route.hpp"

namespace catmaze {

/// Follows the marked tiles from the start. It looks for a way through all of them to a goal, and
/// otherwise gives the longest that it found, for the marker to find the fault in.
class Trail {
public:
    Trail(const Maze& maze, const std::vector<Point>& marked, bool diagonals)
        : maze_(maze),
          grid_(maze.grid()),
          moves_(diagonals ? 8 : 4),
          is_free_(grid_.table_length()) {
        for (const Point tile : marked) {
            if (tile != maze.start && !maze.is_goal(tile)) {
                is_free_[grid_.index_of(tile)] = true;
                ++marks_left_;
            }
        }
        for (const Point goal : maze.goals) {
            is_free_[grid_.index_of(goal)] = goal != maze.start;
        }
        follow();
    }

    bool is_whole() const { return is_whole_; }
    std::size_t length() const { return longest_.size(); }

    HandedRoute route() const {
        HandedRoute route{HandedRoute::Kind::Places};
        for (const Step step : longest_) {
            route.add(step.place, grid_.name_of(step.place));
        }
        return route;
    }

private:
    struct Step {
        Point place;
        unsigned next_move = 0;
    };

    /// Depth-first, and not for long: marks that are one route leave few choices.
    void follow() {
        std::vector<Step> path{{maze_.start}};
        for (int effort = 16 * marks_left_ + 10'000; effort > 0 && !path.empty() && !is_whole_;
             --effort) {
            Step& last = path.back();
            is_whole_ = marks_left_ == 0 && maze_.is_goal(last.place);
            if (is_whole_ || (last.next_move == moves_ && path.size() > longest_.size())) {
                longest_ = path;
            }
            if (last.next_move == moves_) {
                set_free(last.place, last.place != maze_.start);
                path.pop_back();
            } else if (const Point next = last.place + tile_moves[last.next_move++];
                       is_free_[grid_.index_of(next)]) {
                set_free(next, false);
                path.push_back({next});
            }
        }
    }

    void set_free(Point tile, bool is_free) {
        is_free_[grid_.index_of(tile)] = is_free;
        if (tile != maze_.start && !maze_.is_goal(tile)) {
            marks_left_ += is_free ? 1 : -1;
        }
    }

    const Maze& maze_;
    const Grid& grid_;
    unsigned moves_;
    std::vector<bool> is_free_;
    int marks_left_ = 0;
    std::vector<Step> longest_;
    bool is_whole_ = false;
};

}  // namespace catmaze
