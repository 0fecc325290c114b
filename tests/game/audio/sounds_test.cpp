#include "game/audio/sounds.hpp"

#include <cstdlib>

#include <SDL.h>

#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Sounds, EachIsAudibleGentleAndFreeOfClicks) {
    for (std::size_t sound = 0; sound < sound_count; ++sound) {
        const engine::Samples samples = synthesise(static_cast<Sound>(sound));
        const int peak = *std::ranges::max_element(samples);
        EXPECT_GT(peak, 1500);
        EXPECT_LT(peak, 16384);
        EXPECT_EQ(samples.front(), 0);
        EXPECT_EQ(samples.back(), 0);
    }
}

TEST(Sounds, WithNoDeviceTheGamePlaysOn) {
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    Driver game(playing(puzzle_of("S.E").source));
    game.walk("URR");
    game.await("You Win!");
    EXPECT_THAT(game.words(), HasSubstr("2 steps"));
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

}  // namespace
}  // namespace catmaze::test
