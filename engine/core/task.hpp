#pragma once

#include <atomic>
#include <exception>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

namespace engine {

/// Lets background work find out that nobody wants its result any more.
class Cancellation {
public:
    struct Cancelled : std::exception {};

    explicit Cancellation(std::stop_token token) : token_(std::move(token)) {}

    /// Throws `Cancelled` if the work should stop.
    void check() const {
        if (token_.stop_requested()) {
            throw Cancelled{};
        }
    }

private:
    std::stop_token token_;
};

/// Runs `work(const Cancellation&)` on a thread of its own. Destroying the task cancels the work
/// and waits for it to notice.
template <class Result>
class Task {
public:
    template <class Work>
    explicit Task(Work work)
        : thread_([this, work = std::move(work)](const std::stop_token& token) {
              try {
                  result_.emplace(work(Cancellation(token)));
              } catch (...) {
                  failure_ = std::current_exception();
              }
              finished_ = true;
          }) {}

    /// Asks the work to stop, without waiting for it.
    void cancel() { thread_.request_stop(); }
    bool finished() const { return finished_; }

    /// Call once, when finished. Throws what the work threw.
    Result take() {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return std::move(result_).value();
    }

private:
    std::optional<Result> result_;
    std::exception_ptr failure_;
    std::atomic<bool> finished_ = false;
    std::jthread thread_;  ///< Last, so that it is joined before the rest is destroyed.
};

}  // namespace engine
