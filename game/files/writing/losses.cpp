#include "game/files/writing/losses.hpp"

namespace catmaze {

void add_if(bool is_lost, Losses& losses, const char* key) {
    if (is_lost) {
        losses.push_back(engine::message(key));
    }
}

Losses hidden_by_marks(const Maze& maze) {
    Losses losses;
    const auto hides_a_cost = [&maze](Point end) {
        return maze.board().cost({end}) != millionths_in_one;
    };
    add_if(maze.is_goal(maze.start), losses, "loss.goal");
    add_if(hides_a_cost(maze.start) || std::ranges::any_of(maze.goals, hides_a_cost), losses,
           "loss.mud_under_ends");
    return losses;
}

Losses in_any_text(const Maze& maze, Losses losses) {
    add_if(maze.is_outlined(), losses, "loss.outside");
    add_if(maze.scene().has_value(), losses, "loss.place");
    return losses;
}

Losses in_bare_tiles(const Maze& maze, RouteShown route, Losses losses) {
    add_if(route != RouteShown::None, losses, "loss.route");
    add_if(maze.is_level(), losses, "loss.pieces");
    add_if(maze.has_terrain(), losses, "loss.terrain");
    return in_any_text(maze, std::move(losses));
}

}  // namespace catmaze
