#include "tests/support/monkey.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Stress, Monkey) {
    // --gtest_random_seed=N gives another monkey.
    const MonkeyReport report =
        run_monkey(static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)), 1'000'000);
    std::cout << report.events << " events in " << report.launches << " launches, on "
              << report.screens.size() << " kinds of screen\n";
    EXPECT_GE(report.screens.size(), 22U);
}

}  // namespace
}  // namespace catmaze::test
