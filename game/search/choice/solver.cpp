#include "game/search/choice/solver.hpp"

#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

constexpr std::array solver_table{
    Solver{"astar", Order::LowestF},
    Solver{"dijkstra", Order::LowestG},
    Solver{"bidirectional", Order::LowestG, Method::BothEnds},
    Solver{.name = "bfs", .order = Order::Oldest, .ties = Ties::Oldest},
    Solver{"greedy", Order::LowestH},
    Solver{"dfs", Order::Newest},
    Solver{"weighted", Order::LowestF, Method::Plain, 2},
    Solver{"jump-points", Order::LowestF, Method::Jumps},
};

}  // namespace

std::span<const Solver> all_solvers() {
    return solver_table;
}

const Solver& default_solver() {
    return solver_table.front();
}

const Solver& parse_solver(std::string_view name) {
    return engine::row_named(solver_table, name, "error.solver");
}

Heuristic parse_heuristic(std::string_view name) {
    return engine::row_named(all_heuristics, name, "error.heuristic").heuristic;
}

}  // namespace catmaze
