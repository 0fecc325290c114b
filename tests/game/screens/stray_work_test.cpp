#include "game/screens/stray_work.hpp"

#include <latch>

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(StrayWork, CancellingDoesNotWaitForWorkThatCannotStop) {
    std::latch release(1);
    StrayWork strays;
    strays.adopt(std::make_unique<JobTask>([&release](const engine::Cancellation& /*ignored*/) {
        release.wait();
        return engine::Transition::stay;
    }));
    EXPECT_FALSE(strays.tidy());
    release.count_down();
    while (!strays.tidy()) {
        std::this_thread::yield();
    }
}

}  // namespace
}  // namespace catmaze::test
