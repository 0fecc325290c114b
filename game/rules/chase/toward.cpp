#include "game/rules/chase/toward.hpp"

#include "game/search/search.hpp"

namespace catmaze {

std::optional<Command> command_toward(const Grid& grid, const Mover& cat, Point target) {
    const std::optional<Route> route = cheapest_route(grid, cat.next_tile(), target);
    if (!route) {
        return std::nullopt;
    }
    return route->moves.empty() ? Command::Wait : move_command(route->moves.front());
}

}  // namespace catmaze
