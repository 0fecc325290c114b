#include "game/rules/run/replay.hpp"

#include <tuple>

namespace catmaze {
namespace {

Outcome apply_in_time(Run& run, TimedCommand timed) {
    run.wait_until(timed.tick);
    return run.apply(timed.command);
}

}  // namespace

Replay record(const Run& run, Cat cat) {
    return {run.puzzle().source, cat, run.commands(), run.score()};
}

int stars_for(const Replay& replay) {
    return stars_for(replay.score, campaign_of(replay.source).leeway);
}

bool beats(const Replay& challenger, const Replay& holder) {
    // The two may be on different mazes, so each is measured against its own best route.
    // Multiplying by the other's compares those ratios exactly.
    const auto rank = [](const Replay& run, std::int64_t other_best) {
        return std::tuple{-stars_for(run), run.score.cost * other_best,
                          run.score.ticks * other_best};
    };
    return rank(challenger, holder.score.best_cost) < rank(holder, challenger.score.best_cost);
}

Run resume(const Puzzle& puzzle, const Replay& replay) {
    Run run(puzzle);
    for (const TimedCommand timed : replay.commands) {
        apply_in_time(run, timed);
    }
    run.wait_until(replay.score.ticks);
    return run;
}

std::optional<engine::Message> find_fault(const Puzzle& puzzle, const Replay& replay) {
    using engine::message;

    const Run run = resume(puzzle, replay);
    if (auto fault = find_refused(replay.commands, run.commands())) {
        return fault;
    }
    if (!run.won()) {
        return message("replay.unfinished");
    }
    const Score& real = run.score();
    Score claimed = replay.score;
    // A replay need not say what it found.
    if (claimed.hidden == 0) {
        claimed.found = real.found;
        claimed.hidden = real.hidden;
    }
    if (real != claimed) {
        return message("replay.wrong_score", real.steps, real.cost, real.ticks,
                       stars_for(real, puzzle.campaign().leeway));
    }
    return std::nullopt;
}

std::optional<Outcome> Playback::step(int tick) {
    run_.wait_until(std::min(tick, next_tick().value_or(replay_->score.ticks)));
    if (next_tick().value_or(tick + 1) > tick) {
        return std::nullopt;
    }
    return apply_in_time(run_, replay_->commands[next_++]);
}

std::optional<int> Playback::next_tick() const {
    if (next_ == replay_->commands.size()) {
        return std::nullopt;
    }
    return replay_->commands[next_].tick;
}

}  // namespace catmaze
