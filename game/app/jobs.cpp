#include "game/app/jobs.hpp"

#include <thread>

namespace catmaze {
namespace {

struct Cancelled : std::exception {};

/// Returns whether the work has ended, by any means.
bool take_step(JobState& state, const std::function<bool(const Progress&)>& step) {
    const auto report = [&state](Work doing, double fraction) {
        if (state.cancelled) {
            throw Cancelled{};
        }
        state.work = doing;
        state.fraction = fraction;
    };
    try {
        state.finished = step(report);
    } catch (...) {
        state.failure = std::current_exception();
        state.finished = true;
    }
    return state.finished;
}

}  // namespace

Jobs::~Jobs() {
    for (const std::shared_ptr<JobState>& state : running_) {
        state->call.reset();
    }
}

void Jobs::run(Pace pace, const std::shared_ptr<JobState>& state,
               std::function<bool(const Progress&)> step) {
    if (pace == Pace::Quick) {
        while (!take_step(*state, step)) {
        }
        return;
    }
    tidy();
    running_.push_back(state);
    state->call.emplace(
        [&state = *state, step = std::move(step)] { return take_step(state, step); });
}

bool Jobs::tidy() {
    std::erase_if(running_, [](const auto& state) { return state->finished.load(); });
    return running_.empty();
}

bool Jobs::wind_down() {
    constexpr int most_waits = 30;
    for (int waits = 0; !tidy() && waits < most_waits; ++waits) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return tidy();
}

}  // namespace catmaze
