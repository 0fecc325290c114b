#include "game/cli/commands.hpp"

namespace catmaze {

Launch lab_command(const MazeOptions& options, Console& console) {
    go::Lab lab;
    if (!options.name.empty()) {
        lab.source = options.open_for_window(console);
    }
    return {lab};
}

}  // namespace catmaze
