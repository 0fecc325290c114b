#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engine/platform/system/background.hpp"
#include "game/maze/basics/progress.hpp"

namespace catmaze {

/// Quick work is done at once, and slow work in the background.
enum class Pace { Quick, Slow };

constexpr Pace slow_if(bool is_slow) {
    return is_slow ? Pace::Slow : Pace::Quick;
}

/// What a piece of work shares with whoever started it.
struct JobState {
    std::atomic<Work> work = Work::Filing;
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;
    std::atomic<bool> finished = false;
    std::exception_ptr failure;
    std::optional<engine::BackgroundCall> call;
};

/// Work that has been started. Look at it on each tick. Dropping it cancels the work, and does not
/// wait for that.
template <class Result>
class Job {
public:
    /// A job that is already done.
    explicit Job(Result result) : Job() {
        result_->emplace(std::move(result));
        state_->finished = true;
    }
    ~Job() {
        if (state_) {
            state_->cancelled = true;
        }
    }
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept {
        std::swap(state_, other.state_);
        std::swap(result_, other.result_);
        return *this;
    }

    bool finished() const { return state_->finished; }
    Work work() const { return state_->work; }
    double fraction() const { return state_->fraction; }

    /// Call once. Waits if the work has not finished, and throws what the work threw.
    Result take() {
        state_->call.reset();
        if (state_->failure) {
            std::rethrow_exception(state_->failure);
        }
        return std::move(*result_).value();
    }

private:
    friend class Jobs;
    Job() = default;

    std::shared_ptr<JobState> state_ = std::make_shared<JobState>();
    std::shared_ptr<std::optional<Result>> result_ = std::make_shared<std::optional<Result>>();
};

/// The result of `job` if it has finished, which also empties it.
template <class Result>
std::optional<Result> take_if_finished(std::optional<Job<Result>>& job) {
    if (!job || !job->finished()) {
        return std::nullopt;
    }
    return std::exchange(job, std::nullopt)->take();
}

/// The one way to work in the background. It holds cancelled work until that stops, because reading
/// a huge file cannot be interrupted, and neither Cancel nor closing the window may wait for it.
class Jobs {
public:
    Jobs() = default;

    /// Waits for whatever is still running.
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

    /// Slow work may run on another thread, so `work` must own all that it uses. It is cancelled by
    /// an exception out of the `Progress` that it is given.
    template <class Function>
    auto start(Pace pace, Function work) {
        return start_in_steps(pace, [work = std::move(work)](const Progress& progress) {
            return std::make_optional(work(progress));
        });
    }

    /// Calls `step` until it returns a result. A page has no threads, and draws only between two
    /// calls, so work that may take long there has to be cut into steps.
    template <class Function>
    auto start_in_steps(Pace pace, Function step) {
        Job<typename std::invoke_result_t<Function&, const Progress&>::value_type> job;
        run(pace, job.state_,
            [result = job.result_, step = std::move(step)](const Progress& progress) mutable {
                *result = step(progress);
                return result->has_value();
            });
        return job;
    }

    /// Lets go of the work that has stopped. Returns whether that was all of it.
    bool tidy();

    /// Gives cancelled work a moment to clean up after itself. Returns whether all has stopped.
    bool wind_down();

private:
    void run(Pace pace, const std::shared_ptr<JobState>& state,
             std::function<bool(const Progress&)> step);

    std::vector<std::shared_ptr<JobState>> running_;
};

}  // namespace catmaze
