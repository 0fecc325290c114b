#include <fmt/core.h>

#include "engine/core/clock.hpp"
#include "game/cli/commands.hpp"
#include "game/files/replay_file.hpp"

namespace catmaze {

CommandResult replay_command(const ReplayOptions& options, Console& console) {
    const auto replay = std::make_shared<const Replay>(load_replay(options.file));
    const std::optional<Puzzle> puzzle = prepare(replay->origin, console.progress());
    if (const auto fault =
            puzzle ? find_fault(*puzzle, *replay) : engine::message("error.no_route")) {
        console.note(fmt::format("catmaze: {} does not verify: {}", options.file,
                                 engine::Error(*fault).what()));
        return ExitStatus::NoRoute;
    }
    if (!options.verify) {
        return Launch{.screen = Launch::Screen::Replay, .replay = replay};
    }

    const Score& score = replay->score;
    console.print(
        fmt::format("Verified: {} steps, cost {} (best {}), {:.2f} seconds, {} of 3 stars\n",
                    score.steps, score.cost, score.best_cost,
                    static_cast<double>(score.ticks) / engine::ticks_per_second, stars_for(score)));
    return ExitStatus::Success;
}

}  // namespace catmaze
