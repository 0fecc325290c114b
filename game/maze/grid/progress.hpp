#pragma once

#include <cstdint>
#include <functional>

namespace catmaze {

enum class Work { Carving, Decorating, Searching, Filing };

/// Hears how far long work has got, from 0 to 1. It may throw, to cancel the work.
using Progress = std::function<void(Work, double)>;

/// Passes on one report in many, so that counting costs next to nothing.
class ProgressMeter {
public:
    ProgressMeter(Progress progress, Work work, std::int64_t total)
        : progress_(std::move(progress)), work_(work), total_(total) {}

    /// Counts `amount` toward the total. 0 is effort that gets no nearer, but may be cancelled.
    void add(int amount = 1) {
        constexpr int calls_between_reports = 1 << 15;
        done_ += amount;
        if (++calls_ == calls_between_reports) {
            calls_ = 0;
            report();
        }
    }

private:
    void report() const {
        if (progress_) {
            progress_(work_,
                      std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_)));
        }
    }

    Progress progress_;
    Work work_;
    std::int64_t total_;
    std::int64_t done_ = 0;
    int calls_ = 0;
};

}  // namespace catmaze
