#include "game/cli/commands.hpp"

namespace catmaze {

ExitStatus convert_command(const ConvertOptions& options, Console& console) {
    const MazeFormat& format = Console::check_output_file(options.output, options.maze.tiles());
    console.write_maze(options.output, format, options.maze.open(console), nullptr);
    return ExitStatus::Success;
}

}  // namespace catmaze
