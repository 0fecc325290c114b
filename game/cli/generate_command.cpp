#include <fmt/core.h>

#include "game/cli/commands.hpp"
#include "game/maze/generators/generate.hpp"

namespace catmaze {

ExitStatus generate_command(const GenerateOptions& options, Console& console) {
    const Pack pack = options.code.parse(10);
    if (pack.forms.size() > 1 || pack.last_cells != pack.first.cells) {
        throw UsageError(
            "generate makes one maze; a list of shapes or a range of sizes is for print");
    }
    const MazeCode code = pack.code_of(0, 1);
    Console::check_output_file(options.output, {code.shape, code.extent()});

    const MazeSource source = pack.forms.front().source_for(code, console.progress());
    if (const NamedMaze* const named = source.named()) {
        console.write_maze(options.output, *named->maze, nullptr);
        console.note(fmt::format(
            "No code can name this outline; to make the maze again, give --size {}x{} --seed {}",
            code.cells.width, code.cells.height, code.seed));
    } else {
        console.write_maze(options.output, generate(code, console.progress()), nullptr);
        console.note(to_string(code));
    }
    return ExitStatus::Success;
}

}  // namespace catmaze
