#include "game/files/writing/losses.hpp"

namespace catmaze {
namespace {

void add_if(bool is_lost, Losses& losses, const char* key) {
    if (is_lost) {
        losses.push_back(engine::message(key));
    }
}

/// A mark takes the place of its tile.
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

/// Text has no sign for the outside or the place.
Losses in_any_text(const Maze& maze, Losses losses) {
    add_if(maze.is_outlined(), losses, "loss.outside");
    add_if(maze.scene().has_value(), losses, "loss.place");
    return losses;
}

/// For the formats that hold only wall, floor and mud.
Losses in_bare_tiles(const Maze& maze, RouteShown route, Losses losses) {
    add_if(route != RouteShown::None, losses, "loss.route");
    add_if(maze.is_level(), losses, "loss.pieces");
    add_if(maze.has_terrain(), losses, "loss.terrain");
    return in_any_text(maze, std::move(losses));
}

}  // namespace

Losses lost_in_txt(const Maze& maze, RouteShown route) {
    Losses losses = hidden_by_marks(maze);
    add_if(maze.has_terrain(), losses, "loss.needs_terrain");
    add_if(route == RouteShown::ThroughMud, losses, "loss.mud_under_route");
    return in_any_text(maze, std::move(losses));
}

Losses lost_in_csv(const Maze& maze, RouteShown route) {
    return in_bare_tiles(maze, route, hidden_by_marks(maze));
}

Losses lost_in_map(const Maze& maze, RouteShown route) {
    Losses losses{
        engine::message("loss.ends", maze.start.x, maze.start.y, maze.goal().x, maze.goal().y)};
    add_if(maze.board().count(Tile::Mud) > 0, losses, "loss.mud");
    add_if(maze.goals.size() > 1, losses, "loss.goals");
    return in_bare_tiles(maze, route, std::move(losses));
}

Losses lost_in_json(const Maze& /*maze*/, RouteShown /*route*/) {
    return {};
}

Losses lost_in_png(const Maze& maze, RouteShown /*route*/) {
    if (maze.cells() || maze.is_only_for_study()) {
        return {engine::message("loss.shape")};
    }
    return hidden_by_marks(maze);
}

Losses lost_in_drawing(const Maze& maze, RouteShown route) {
    Losses losses = lost_in_png(maze, route);
    add_if(maze.is_level(), losses, "loss.level");
    const bool opens_again = maze.is_tiled() && !maze.has_terrain();
    add_if(opens_again && maze.grid().has_mud(), losses, "loss.drawn_mud");
    add_if(opens_again && maze.goals.size() > 1, losses, "loss.drawn_goals");
    add_if(maze.scene().has_value(), losses, "loss.place");
    return losses;
}

}  // namespace catmaze
