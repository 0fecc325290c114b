#include "game/cli/commands.hpp"

namespace catmaze {

ExitStatus convert_command(const ConvertOptions& options, Console& console) {
    const MazeFormat& format = format_for(options.output);
    console.write_maze(options.output, format, options.maze.open(console), nullptr);
    return ExitStatus::Success;
}

}  // namespace catmaze
