#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

#include "engine/core/task.hpp"
#include "engine/ui/screen.hpp"

namespace catmaze {

/// Work on another thread, which returns what is then to be done on the main one.
using JobTask = engine::Task<std::function<engine::Transition()>>;

/// Holds cancelled work until it stops. Reading a huge file cannot be interrupted, and neither the
/// Cancel button nor closing the window may wait for that.
class StrayWork {
public:
    void adopt(std::unique_ptr<JobTask> task) {
        task->cancel();
        tasks_.push_back(std::move(task));
    }

    /// Lets go of what has stopped. Returns whether that was all.
    bool tidy() {
        std::erase_if(tasks_, [](const auto& task) { return task->finished(); });
        return tasks_.empty();
    }

    /// Gives the work a moment to clean up after itself. Returns whether all of it has stopped.
    bool wind_down() {
        constexpr int most_waits = 30;
        for (int waits = 0; !tidy() && waits < most_waits; ++waits) {
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
        }
        return tidy();
    }

private:
    std::vector<std::unique_ptr<JobTask>> tasks_;
};

}  // namespace catmaze
