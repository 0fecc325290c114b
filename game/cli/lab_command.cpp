#include "game/cli/commands.hpp"

namespace catmaze {

Launch lab_command(const MazeOptions& options, Console& console) {
    Launch launch{.screen = Launch::Screen::Lab};
    if (!options.name.empty()) {
        launch.maze = options.open_for_window(console);
    }
    return launch;
}

}  // namespace catmaze
