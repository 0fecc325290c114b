#include "game/teaching/marking.hpp"

#include <algorithm>

#include "engine/core/text/text.hpp"
#include "game/search/recording/wording.hpp"

namespace catmaze {

using engine::message;

Marker::Marker(const Maze& maze, const SearchRules& rules)
    : maze_(maze),
      choice_{.rules = rules},
      best_cost_(lowest_cost(maze, rules)),
      problem_(problem_of_places(maze, choice_)) {}

Mark Marker::mark(std::string_view bytes) {
    try {
        const HandedRoute route = read_answer(bytes, maze_, choice_.rules.diagonals);
        if (maze_.cells() && route.kind == HandedRoute::Kind::Moves) {
            throw engine::Error("check.needs_cells");
        }
        if (route.kind != HandedRoute::Kind::Coordinates) {
            return walk(route);
        }

        // Many courses put the row first, and some count from 1. The reading that gets farthest
        // counts.
        Mark best = walk(route);
        for (const auto& [swapped, first] :
             {std::pair{true, 0}, std::pair{false, 1}, std::pair{true, 1}}) {
            HandedRoute other = route;
            for (Point& pair : other.items) {
                pair = (swapped ? Point{pair.y, pair.x} : pair) - Point{first, first};
            }
            const Mark mark = walk(other);
            const bool may_count = first == 0 || other.items.front() == maze_.start;
            if (may_count && !best.reaches_goal &&
                (mark.reaches_goal || mark.legal_moves > best.legal_moves)) {
                best = mark;
            }
        }
        return best;
    } catch (const engine::Error& error) {
        return {.problem = message("check.unreadable", error.message())};
    }
}

Mark Marker::walk(const HandedRoute& route) {
    Mark mark;
    int node = problem_->start();
    Cost cost = 0;
    std::vector<Point> visited{maze_.start};
    if (route.kind != HandedRoute::Kind::Moves && route.items.front() == maze_.goal() &&
        route.items.back() == maze_.start && maze_.start != maze_.goal()) {
        return {.problem = message("check.backwards")};
    }
    // A list of places may begin with the start, or with the place after it.
    const bool lists_start =
        route.kind != HandedRoute::Kind::Moves && route.items.front() == maze_.start;
    for (std::size_t index = lists_start ? 1 : 0; index < route.items.size(); ++index) {
        const std::optional<Edge> edge = edge_for(route, index, node);
        if (!edge) {
            mark.problem = message(
                "check.bad_move", mark.legal_moves + 1, engine::excerpt(route.written[index]),
                maze_.board().label(visited.back()), why_barred(route, index, visited.back()));
            return mark;
        }
        node = edge->to;
        cost += edge->cost;
        visited.push_back(problem_->state_of(node).place);
        ++mark.legal_moves;
    }

    mark.legal = true;
    mark.cost = problem_->value_of(cost);
    judge_end(mark, visited);
    if (!mark.reaches_goal && route.skipped_line) {
        mark.problem = message("check.skipped", *mark.problem, *route.skipped_line);
    }
    return mark;
}

Point Marker::aim_of(const HandedRoute& route, std::size_t index, Point from) {
    return route.kind == HandedRoute::Kind::Moves ? from + route.items[index] : route.items[index];
}

std::optional<Edge> Marker::edge_for(const HandedRoute& route, std::size_t index, int node) {
    const Point aim = aim_of(route, index, problem_->state_of(node).place);
    std::vector<Edge> edges;
    problem_->list_edges(node, std::nullopt, edges);
    for (const Edge edge : edges) {
        const Point place = problem_->state_of(edge.to).place;
        if (maze_.board().on_ground(place) == aim) {
            return edge;
        }
    }
    return std::nullopt;
}

engine::Message Marker::why_barred(const HandedRoute& route, std::size_t index, Point from) const {
    if (!maze_.is_tiled()) {
        return message(maze_.roads() ? "check.no_road" : "check.no_passage");
    }
    const Point aim = aim_of(route, index, from);
    if (std::max(std::abs(aim.x - from.x), std::abs(aim.y - from.y)) != 1) {
        return message("check.not_neighbour");
    }
    if (!maze_.grid().is_open(aim)) {
        return message(maze_.grid().contains(aim) ? "check.wall" : "check.outside");
    }
    return message(choice_.rules.diagonals ? "check.corner" : "check.diagonal");
}

void Marker::judge_end(Mark& mark, const std::vector<Point>& visited) const {
    if (choice_.tours(maze_)) {
        for (const Point goal : maze_.goals) {
            if (std::ranges::count(visited, goal) == 0) {
                mark.problem = message("check.misses", maze_.board().label(goal));
                return;
            }
        }
    } else if (visited.back() != maze_.goal()) {
        mark.problem = message("check.ends_at", maze_.board().label(visited.back()),
                               maze_.board().label(maze_.goal()));
        return;
    }

    mark.reaches_goal = true;
    mark.optimal = mark.cost == best_cost_;
    if (!mark.optimal) {
        mark.problem = message("check.dearer", figure_text(*mark.cost - best_cost_.value(), 6));
    }
}

}  // namespace catmaze
