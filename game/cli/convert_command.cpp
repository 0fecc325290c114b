#include "game/cli/commands.hpp"

namespace catmaze {

ExitStatus convert_command(const ConvertOptions& options, Console& console) {
    Console::check_output_file(options.output, options.maze.bounds());
    const MazeFile file = options.maze.open_any(console);
    require_ends(file, options.maze.name);
    console.write_maze(options.output, file.maze, file.route ? &*file.route : nullptr);
    return ExitStatus::Success;
}

}  // namespace catmaze
