#include "game/app/jobs.hpp"

#include <thread>

namespace catmaze {
namespace {

struct Cancelled : std::exception {};

void carry_out(JobState& state, const std::function<void(const Progress&)>& work) {
    try {
        work([&state](Work doing, double fraction) {
            if (state.cancelled) {
                throw Cancelled{};
            }
            state.work = doing;
            state.fraction = fraction;
        });
    } catch (...) {
        state.failure = std::current_exception();
    }
    state.finished = true;
}

}  // namespace

Jobs::~Jobs() {
    for (const std::shared_ptr<JobState>& state : running_) {
        state->call.reset();
    }
}

void Jobs::run(Pace pace, const std::shared_ptr<JobState>& state,
               std::function<void(const Progress&)> work) {
    if (pace == Pace::Quick) {
        carry_out(*state, work);
        return;
    }
    tidy();
    running_.push_back(state);
    state->call.emplace([&state = *state, work = std::move(work)] { carry_out(state, work); });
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
