#include <fmt/core.h>

#include "engine/core/clock.hpp"
#include "game/cli/commands.hpp"
#include "game/files/replay/replay_file.hpp"

namespace catmaze {
namespace {

double seconds_of(int ticks) {
    return static_cast<double>(ticks) / engine::ticks_per_second;
}

std::string result_of(const Replay& replay) {
    const Score& score = replay.score;
    return fmt::format("{} steps, cost {} (best {}), {:.2f} seconds, {} of 3 stars", score.steps,
                       score.cost, score.best_cost, seconds_of(score.ticks), stars_for(replay));
}

std::string result_of(const ChaseReplay& replay) {
    const ChaseScore& score = replay.score;
    return fmt::format("{} points, wave {}, {:.2f} seconds{}", score.points, score.wave,
                       seconds_of(score.ticks), score.aid == Aid::Autoplay ? ", by the bot" : "");
}

}  // namespace

CommandResult replay_command(const ReplayOptions& options, Console& console) {
    const AnyReplay replay = load_replay(options.file);
    if (const auto fault = verify(replay, console.progress())) {
        console.note(fmt::format("catmaze: {}",
                                 engine::Error("replay.refused", options.file, *fault).what()));
        return ExitStatus::NoRoute;
    }
    if (!options.verify) {
        return Launch{go::Replay{replay}};
    }
    console.print(fmt::format(
        "Verified: {}\n", std::visit([](const auto& game) { return result_of(*game); }, replay)));
    return ExitStatus::Success;
}

}  // namespace catmaze
