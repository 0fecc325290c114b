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
    if (options.maze.name.empty()) {
        return launch;
    }

    launch.maze = options.maze.open_for_window(console);
    const NamedMaze* const named = launch.maze->named();
    if (named != nullptr && named->ends_known && !prepare(*launch.maze, console.progress())) {
        console.note(fmt::format("catmaze: {}: {}", launch.maze->name(),
                                 engine::Error("error.no_route").what()));
        return ExitStatus::NoRoute;
    }
    return launch;
}

}  // namespace catmaze
