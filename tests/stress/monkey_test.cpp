#include "tests/support/monkey.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

void print_report(const MonkeyReport& report) {
    std::cout << report.events << " events in " << report.launches << " launches, on "
              << report.screens.size() << " kinds of screen\n"
              << std::flush;
}

TEST(Stress, Monkey) {
    // --gtest_random_seed=N gives another monkey.
    const auto seed = static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed));
    const MonkeyReport report = run_monkey(seed, 1'000'000, [](const MonkeyReport& so_far) {
        if (so_far.launches % 50 == 0) {
            print_report(so_far);
        }
    });
    print_report(report);
    EXPECT_GE(report.screens.size(), 22U);
}

}  // namespace
}  // namespace catmaze::test
