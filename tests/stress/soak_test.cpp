#include <fmt/core.h>
#include <malloc.h>

#include "game/screens/chase/chase_screen.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// What the program has allocated and not freed, textures included.
double mebibytes_in_use(Driver& game) {
    game.profile().flush();
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1U << 20U);
}

/// The texture cache fills and empties, so a leak shows in the least that is in use over a stretch.
class LowWater {
public:
    void sample(Driver& game) { least_ = std::min(least_, mebibytes_in_use(game)); }

    void end_stretch(const std::string& name) {
        fmt::print("{}: {:.2f} MiB\n", name, least_);
        marks_.push_back(std::exchange(least_, unset));
    }

    double growth() const { return marks_.back() - marks_.front(); }

private:
    static constexpr double unset = 1e9;
    double least_ = unset;
    std::vector<double> marks_;
};

void tick_and_draw(Driver& game, int ticks) {
    game.tick(ticks);
    game.loop().draw(game.window().canvas(), game.now());
    game.window().canvas().present();
}

TEST(Stress, SoakClassic) {
    Driver game(Launch{go::Classic{}});
    game.profile().set(&Settings::autoplay_speed, autoplay_speeds.back());
    LowWater memory;
    for (int level = 1; level <= 200; ++level) {
        game.await(fmt::format("Level {} ", level));
        memory.sample(game);
        game.press(Key::A);
        ASSERT_TRUE(game.play().controller().autoplaying()) << game.title();
        while (!game.has("victory.next")) {
            tick_and_draw(game, 120);
        }
        game.enter_next_level();
        // The first twenty are small enough to show whole, and so use other textures.
        if (level == 20) {
            memory = {};
        } else if (level % 20 == 0) {
            memory.end_stretch(fmt::format("Levels {} to {}", level - 19, level));
        }
    }
    EXPECT_EQ(game.profile().classic().reached, 201);
    EXPECT_LT(memory.growth(), 2);
}

TEST(Stress, SoakChase) {
    Driver game(playing("chase-1", {.autoplay = true}));
    game.press(Key::R);
    LowWater memory;
    int games = 1;
    for (int second = 1; second <= 3600; ++second) {
        for (int part = 0; part < 4; ++part) {
            tick_and_draw(game, engine::ticks_per_second / 4);
        }
        if (game.has("victory.again")) {
            game.press({Key::Enter, Key::A});
            ++games;
        }
        memory.sample(game);
        // The first minutes are spent meeting the sprites.
        if (second == 600) {
            memory = {};
        } else if (second % 600 == 0) {
            memory.end_stretch(fmt::format("Up to minute {}, game {}", second / 60, games));
        }
    }
    EXPECT_LT(memory.growth(), 2);
}

}  // namespace
}  // namespace catmaze::test
