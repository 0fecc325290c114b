#include <fmt/core.h>

#include "game/cli/commands.hpp"

namespace catmaze {

CommandResult play_command(const PlayOptions& options, Console& console) {
    Launch launch{.screen = Launch::Screen::Play, .autoplay = options.autoplay};
    if (options.cat) {
        launch.cat = parse_cat(*options.cat);
    }
    if (options.level) {
        launch.level = parse_count(*options.level, "--level", highest_level);
    }
    if (!options.maze.name.empty()) {
        launch.maze = options.maze.open_for_window(console);
    }
    if ((options.relaxed || options.players) &&
        !(launch.maze && launch.maze->chase_code() != nullptr)) {
        throw UsageError(
            "--relaxed and --players are for Chase, as in: catmaze play chase --relaxed");
    }
    launch.chase_style = {options.relaxed,
                          parse_count(options.players.value_or("1"), "--players", 2) == 2};

    const NamedMaze* const named = launch.maze ? launch.maze->named() : nullptr;
    if (named != nullptr && named->ends_known && !prepare(*launch.maze, console.progress())) {
        console.note(fmt::format(
            "catmaze: {}: {}", launch.maze->name(),
            engine::Error(named->maze->is_level() ? "error.unwinnable" : "error.no_route").what()));
        return ExitStatus::NoRoute;
    }
    return launch;
}

}  // namespace catmaze
