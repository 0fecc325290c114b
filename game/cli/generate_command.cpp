#include "game/cli/commands.hpp"
#include "game/cli/maze_output.hpp"
#include "game/maze/generate.hpp"

namespace catmaze {

ExitStatus generate_command(const GenerateOptions& options, Console& console) {
    Rng seeds(system_seed());
    const MazeCode code{
        .generator = &parse_generator(options.algorithm),
        .cells = parse_size(options.size),
        .seed = options.seed ? parse_seed(*options.seed) : draw_short_seed(seeds),
        .loops = parse_percentage(options.loops, "--loops"),
        .mud = parse_percentage(options.mud, "--mud"),
    };
    const MazeOutput output(options.output);

    output.write(generate(code, console.progress()), console);
    console.note(to_string(code));
    return ExitStatus::Success;
}

}  // namespace catmaze
