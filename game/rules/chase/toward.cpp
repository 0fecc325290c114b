#include "game/rules/chase/toward.hpp"

#include "game/maze/solvers/solver.hpp"

namespace catmaze {

std::optional<Command> command_toward(const Grid& grid, const Mover& cat, Point target) {
    const std::optional<Route> route =
        solve(default_solver(), grid, {cat.next_tile(), target}).route;
    if (!route) {
        return std::nullopt;
    }
    return route->moves.empty() ? Command::Wait : move_command(route->moves.front());
}

}  // namespace catmaze
