#include "game/cli/commands.hpp"

namespace catmaze {

ExitStatus convert_command(const ConvertOptions& options, Console& console) {
    Console::check_output_file(options.output, options.maze.bounds());
    console.write_maze(options.output, options.maze.open(console), nullptr);
    return ExitStatus::Success;
}

}  // namespace catmaze
