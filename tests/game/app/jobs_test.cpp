#include "game/app/jobs.hpp"

#include <latch>
#include <thread>

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Jobs, QuickWorkIsDoneAtOnce) {
    Jobs jobs;
    Job<int> job = jobs.start(Pace::Quick, [](const Progress&) { return 7; });
    EXPECT_TRUE(job.finished());
    EXPECT_EQ(job.take(), 7);
}

TEST(Jobs, AFailureComesOutWithTheResult) {
    Jobs jobs;
    Job<int> job = jobs.start(
        Pace::Slow, [](const Progress&) -> int { throw engine::Error("cause.disk_full"); });
    EXPECT_THAT(error_of([&job] { job.take(); }), HasSubstr("the disk is full"));
}

TEST(Jobs, DroppingAJobStopsItAtItsNextReport) {
    Jobs jobs;
    std::optional<Job<int>> job = jobs.start(Pace::Slow, [](const Progress& progress) -> int {
        for (;;) {
            progress(Work::Searching, 0.5);
        }
    });
    while (job->fraction() != 0.5) {
        std::this_thread::yield();
    }
    EXPECT_EQ(job->work(), Work::Searching);
    job.reset();
    while (!jobs.tidy()) {
        std::this_thread::yield();
    }
}

TEST(Jobs, CancellingDoesNotWaitForWorkThatCannotStop) {
    std::latch release(1);
    Jobs jobs;
    jobs.start(Pace::Slow, [&release](const Progress&) {
        release.wait();
        return 0;
    });
    EXPECT_FALSE(jobs.tidy());
    release.count_down();
    while (!jobs.tidy()) {
        std::this_thread::yield();
    }
}

}  // namespace
}  // namespace catmaze::test
