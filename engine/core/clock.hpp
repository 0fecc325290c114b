#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>

namespace engine {

inline constexpr int ticks_per_second = 60;

/// Time since the program began.
using Time = std::chrono::microseconds;

/// How long something will go on looking the same. The main loop sleeps for that long.
class IdleTime {
public:
    static constexpr IdleTime none() { return IdleTime{0}; }
    static constexpr IdleTime for_ticks(int ticks) { return IdleTime{ticks}; }
    static constexpr IdleTime until_input() { return IdleTime{std::numeric_limits<int>::max()}; }

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted comparison.
    friend constexpr auto operator<=>(IdleTime, IdleTime) = default;

    constexpr int ticks() const { return ticks_; }

private:
    constexpr explicit IdleTime(int ticks) : ticks_(ticks) {}

    int ticks_;
};

/// Divides real time into equal ticks, whatever the frame rate.
class FixedClock {
public:
    /// When the tick that is `ahead` ticks from the last one run falls due.
    Time due(int ahead = 1) const {
        return Time{std::chrono::seconds{ticks_ + ahead}} / ticks_per_second;
    }

    void tick() { ++ticks_; }

    /// Forgets all but the last `most` overdue ticks, so that a stall is not followed by a rush.
    void limit_backlog(Time now, int most) {
        const std::int64_t elapsed = now * ticks_per_second / std::chrono::seconds{1};
        ticks_ = std::max(ticks_, elapsed - most);
    }

    /// How far `now` is from the last tick to the next, from 0 to 1.
    double between_ticks(Time now) const {
        const std::chrono::duration<double> since = now - due(0);
        return std::clamp(since.count() * ticks_per_second, 0.0, 1.0);
    }

private:
    std::int64_t ticks_ = 0;
};

}  // namespace engine
