#include "game/maze/solvers/solver.hpp"

#include <array>

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"
#include "game/maze/solvers/astar.hpp"
#include "game/maze/solvers/bfs.hpp"
#include "game/maze/solvers/bidirectional.hpp"
#include "game/maze/solvers/dfs.hpp"

namespace catmaze {
namespace {

// Each template is named twice, and so compiled once without an observer and once with one.
constexpr std::array solver_table{
    Solver{"astar", Order::LowestF, astar, astar},
    Solver{"dijkstra", Order::LowestG, dijkstra, dijkstra},
    Solver{"bidirectional", Order::LowestG, bidirectional, bidirectional},
    Solver{"bfs", Order::Oldest, bfs, bfs},
    Solver{"greedy", Order::LowestH, greedy, greedy},
    Solver{"dfs", Order::Newest, dfs, dfs},
    Solver{"weighted", Order::LowestF, weighted, weighted, usual_weight},
};

constexpr Solver jump_points{"jump-points", Order::LowestF, nullptr, nullptr};

/// A search may end at any moment, but at worst it takes every open tile.
class SearchProgress final : public SearchObserver {
public:
    SearchProgress(const Progress& progress, Places places)
        : meter_(progress, Work::Searching, places.open_count()) {}

    void opened(const Visit& /*visit*/) override {}
    void taken(Point /*place*/, bool /*from_goal*/) override { meter_.add(); }

private:
    ProgressMeter meter_;
};

}  // namespace

std::span<const Solver> all_solvers() {
    return solver_table;
}

const Solver& default_solver() {
    return solver_table.front();
}

const Solver& jump_point_solver() {
    return jump_points;
}

const Solver& parse_solver(std::string_view name) {
    const Solver* const found =
        name == jump_points.name ? &jump_points : engine::find_named(solver_table, name);
    if (found == nullptr) {
        throw engine::Error("error.solver", engine::excerpt(name),
                            engine::list_names(solver_table) + ", jump-points");
    }
    return *found;
}

Heuristic parse_heuristic(std::string_view name) {
    const HeuristicName* const found = engine::find_named(all_heuristics, name);
    if (found == nullptr) {
        throw engine::Error("error.heuristic", engine::excerpt(name),
                            engine::list_names(all_heuristics));
    }
    return found->heuristic;
}

double weight_of(const Solver& solver, const Query& query) {
    return query.weight.value_or(solver.weight);
}

bool always_cheapest(const Solver& solver, const Query& query) {
    if (solver.order != Order::LowestF) {
        return solver.order == Order::LowestG;
    }
    return query.heuristic == Heuristic::Zero || weight_of(solver, query) <= 1;
}

Solution solve(const Solver& solver, Places places, const Query& query, const Progress& progress) {
    check_ends(places, query.start, query.goal);
    if (progress) {
        SearchProgress observer(progress, places);
        return solver.search_watched(places, query, observer);
    }
    UnwatchedSearch nobody;
    return solver.search(places, query, nobody);
}

}  // namespace catmaze
