#include "engine/ui/loop.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using namespace std::chrono_literals;

struct CountingApp final : engine::App {
    bool tick(const engine::Input& /*input*/) override {
        ++ticks;
        return false;
    }
    void draw(engine::Canvas& /*canvas*/, double /*between_ticks*/) const override {}
    engine::IdleTime idle_time() const override { return resting; }
    bool finished() const override { return false; }

    int ticks = 0;
    engine::IdleTime resting = engine::IdleTime::none();
};

TEST(Loop, TicksSixtyTimesASecondAtAnyFrameRate) {
    for (const int rate : {30, 60, 144}) {
        CountingApp app;
        engine::Loop loop(app);
        for (int frame = 1; frame <= 10 * rate; ++frame) {
            loop.advance(engine::Time{1s} * frame / rate);
        }
        EXPECT_EQ(app.ticks, 600) << rate;
    }
}

TEST(Loop, DoesNotRushAfterAStall) {
    CountingApp app;
    engine::Loop loop(app);
    loop.advance(1h);
    EXPECT_EQ(app.ticks, 15);
}

TEST(Loop, SleepsThroughARestAndThenMakesUpItsTicks) {
    CountingApp app;
    app.resting = engine::IdleTime::for_ticks(30);
    engine::Loop loop(app);
    EXPECT_EQ(loop.next_tick(), 500ms);
    loop.advance(500ms);
    EXPECT_EQ(app.ticks, 30);
}

}  // namespace
}  // namespace catmaze::test
