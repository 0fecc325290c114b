#include "game/maze/solvers/solver.hpp"

#include <array>

#include "engine/core/message.hpp"
#include "engine/core/text.hpp"
#include "game/maze/solvers/astar.hpp"

namespace catmaze {
namespace {

// Each template is named twice, and so compiled once without an observer and once with one.
constexpr std::array solver_table{
    Solver{"astar", true, astar, astar},
};

/// A search may end at any moment, but at worst it takes every open tile.
class SearchProgress final : public SearchObserver {
public:
    SearchProgress(const Progress& progress, const Grid& grid)
        : meter_(progress, Work::Searching,
                 std::ssize(grid.padded()) - std::ranges::count(grid.padded(), Tile::Wall)) {}

    void opened(const Visit& /*visit*/) override {}
    void taken(const Visit& /*visit*/) override { meter_.add(); }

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

const Solver& parse_solver(std::string_view name) {
    const Solver* const found = engine::find_named(solver_table, name);
    if (found == nullptr) {
        throw engine::Error("error.solver", engine::excerpt(name),
                            engine::list_names(solver_table));
    }
    return *found;
}

Solution solve(const Solver& solver, const Grid& grid, Query query, const Progress& progress) {
    check_ends(grid, query.start, query.goal);
    if (progress) {
        SearchProgress observer(progress, grid);
        return solver.search_watched(grid, query, observer);
    }
    UnwatchedSearch nobody;
    return solver.search(grid, query, nobody);
}

}  // namespace catmaze
