#include "game/search/choice/solver.hpp"

#include "engine/core/choices.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

constexpr std::array solver_table{
    Solver{"astar", Order::LowestF},
    Solver{"dijkstra", Order::LowestG},
    Solver{"bidirectional", Order::LowestG, Method::BothEnds},
    Solver{"bfs", Order::Oldest},
    Solver{"greedy", Order::LowestH},
    Solver{"dfs", Order::Newest},
    Solver{"weighted", Order::LowestF, Method::Plain, 2},
    Solver{"jump-points", Order::LowestF, Method::Jumps},
};

const auto& row_named(const auto& table, std::string_view name, const char* complaint) {
    const auto* const found = engine::find_named(table, name);
    if (found == nullptr) {
        throw engine::Error(complaint, engine::excerpt(name), engine::list_names(table));
    }
    return *found;
}

}  // namespace

std::span<const Solver> all_solvers() {
    return solver_table;
}

const Solver& default_solver() {
    return solver_table.front();
}

const Solver& parse_solver(std::string_view name) {
    return row_named(solver_table, name, "error.solver");
}

Heuristic parse_heuristic(std::string_view name) {
    return row_named(all_heuristics, name, "error.heuristic").heuristic;
}

}  // namespace catmaze
