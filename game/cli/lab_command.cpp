#include "game/cli/commands.hpp"

namespace catmaze {

Launch lab_command(const MazeOptions& options, Console& console) {
    Launch launch{.screen = Launch::Screen::Lab};
    if (!options.name.empty()) {
        launch.maze = open_origin(options.request(), console.progress());
    }
    return launch;
}

}  // namespace catmaze
