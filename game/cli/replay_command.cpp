#include <fmt/core.h>
#include <nlohmann/json.hpp>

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

nlohmann::ordered_json json_of(const Replay& replay) {
    const Score& score = replay.score;
    return {{"steps", score.steps},         {"cost", score.cost},
            {"best_cost", score.best_cost}, {"seconds", seconds_of(score.ticks)},
            {"aid", name_of(score.aid)},    {"stars", stars_for(replay)},
            {"found", score.found},         {"hidden", score.hidden}};
}

nlohmann::ordered_json json_of(const ChaseReplay& replay) {
    const ChaseScore& score = replay.score;
    return {{"points", score.points},
            {"wave", score.wave},
            {"seconds", seconds_of(score.ticks)},
            {"aid", name_of(score.aid)}};
}

}  // namespace

CommandResult replay_command(const ReplayOptions& options, Console& console) {
    const AnyReplay replay = load_replay(options.file);
    const auto [fault, played] = verify(replay, console.progress());
    if (fault) {
        console.note(fmt::format("catmaze: {}",
                                 engine::Error("replay.refused", options.file, *fault).what()));
        return ExitStatus::NoRoute;
    }
    if (!options.verify) {
        return Launch{go::Replay{replay}};
    }
    const auto describe = [&options](const auto& game) {
        return options.json ? json_of(*game).dump() : "Verified: " + result_of(*game);
    };
    console.print(std::visit(describe, played) + '\n');
    return ExitStatus::Success;
}

}  // namespace catmaze
