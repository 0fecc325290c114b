#pragma once

#include <cstdint>
#include <functional>

namespace catmaze {

enum class Work { Carving, Decorating, Searching, Reading, Filing };

/// Hears how far long work has got, from 0 to 1. It may throw, to cancel the work.
using Progress = std::function<void(Work, double)>;

inline void report(const Progress& progress, Work work, std::int64_t done, std::int64_t total) {
    if (progress) {
        progress(work, std::min(1.0, static_cast<double>(done) / static_cast<double>(total)));
    }
}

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
            report(progress_, work_, done_, total_);
        }
    }

private:
    Progress progress_;
    Work work_;
    std::int64_t total_;
    std::int64_t done_ = 0;
    int calls_ = 0;
};

}  // namespace catmaze
