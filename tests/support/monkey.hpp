#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>

namespace catmaze::test {

struct MonkeyReport {
    std::int64_t events = 0;
    int launches = 0;
    std::set<std::string> screens;  ///< The kinds of screen that it came to.
};

/// Drives the real screen stack at random, starting the game again whenever it quits. Throws if a
/// cat is ever in a wall, or the save does not open. `so_far` is called after each launch.
MonkeyReport run_monkey(std::uint64_t seed, std::int64_t events,
                        const std::function<void(const MonkeyReport&)>& so_far = {});

}  // namespace catmaze::test
