#include "game/cli/commands.hpp"
#include "game/maze/generators/generate.hpp"

namespace catmaze {

ExitStatus generate_command(const GenerateOptions& options, Console& console) {
    const MazeCode code = options.code.parse("10");
    const MazeFormat& format = Console::check_output_file(options.output, tiles_for(code.cells));
    console.write_maze(options.output, format, generate(code, console.progress()), nullptr);
    console.note(to_string(code));
    return ExitStatus::Success;
}

}  // namespace catmaze
