#pragma once

#include "game/search/problems/tile_problem.hpp"
#include "game/teaching/handed_route.hpp"

namespace catmaze {

struct Mark {
    bool legal = false;
    bool reaches_goal = false;
    std::optional<double> cost;
    bool optimal = false;
    std::optional<engine::Message> problem;
    int legal_moves = 0;
    std::vector<engine::Message>
        reading;  ///< How the answer was read, if not as the manual has it.
};

/// Marks routes through one maze, which must outlive it.
class Marker {
public:
    Marker(const Maze& maze, const SearchRules& rules);

    std::optional<double> best_cost() const { return best_cost_; }
    /// An answer that cannot be read gets a mark that says so.
    Mark mark(std::string_view bytes, const std::string& encoding = "");

private:
    Mark mark_denial() const;
    Mark mark_best_reading(const HandedRoute& route);
    Mark walk(const HandedRoute& route);
    std::optional<Edge> edge_for(const HandedRoute& route, std::size_t index, int node);
    engine::Message why_barred(const HandedRoute& route, std::size_t index, Point from) const;
    static Point aim_of(const HandedRoute& route, std::size_t index, Point from);
    void judge_end(Mark& mark, const std::vector<Point>& visited) const;

    const Maze& maze_;
    SearchChoice choice_;
    std::optional<double> best_cost_;
    std::unique_ptr<BoardProblem> problem_;
};

}  // namespace catmaze
