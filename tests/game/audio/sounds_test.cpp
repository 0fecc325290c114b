#include "game/audio/sounds.hpp"

#include <cstdlib>

#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Sounds, EachIsAudibleGentleAndFreeOfClicks) {
    for (const engine::Samples& samples : synthesise_all()) {
        const int peak = *std::ranges::max_element(samples);
        EXPECT_GT(peak, 1500);
        EXPECT_LT(peak, 16384);
        EXPECT_EQ(samples.front(), 0);
        EXPECT_EQ(samples.back(), 0);
    }
}

TEST(Sounds, WithNoDeviceTheGamePlaysOn) {
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    Driver game(playing(puzzle_of("S.E").source));
    game.walk("URR");
    game.await("You Win!");
    EXPECT_THAT(game.words(), HasSubstr("2 steps"));
    unsetenv("SDL_AUDIODRIVER");
}

}  // namespace
}  // namespace catmaze::test
