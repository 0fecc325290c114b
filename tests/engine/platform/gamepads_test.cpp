#include "tests/support/test.hpp"
#include "tests/support/virtual_pad.hpp"

namespace catmaze::test {
namespace {

TEST(Gamepad, PlaysFromTheTitleToLevelTwo) {
    Driver game;
    VirtualPad pad(game);
    EXPECT_THAT(game.words(), HasSubstr("Gamepad connected"));
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game.widgets().focus, "age.big");
    pad.press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game.profile().settings().cat, Cat::Blue);
    EXPECT_THAT(game.words(), HasSubstr("Route X Autoplay Y"));

    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_UP};
    for (const Exit move : game.run().puzzle().best->moves) {
        pad.press(buttons[index_of(move)]);
    }
    game.await("You Win!");
    pad.press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game.title(), "Level 2 - Cat Maze");
}

TEST(Gamepad, AStickThatWobblesMovesOnce) {
    Driver game(playing(puzzle_of("S.....E").source));
    VirtualPad pad(game);
    for (const int x : {8000, 20000, 16000, 20000, 0}) {
        pad.lean(static_cast<Sint16>(x));
    }
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{1, 0}));
}

TEST(Gamepad, AStickPointsStraightAtEachWayOfAShapedMaze) {
    for (const char* code : {"hex-kruskal-6x5-1-loops100", "round-prim-4-1-loops100"}) {
        Driver game(playing(code));
        VirtualPad pad(game);
        for (const Exit move : game.run().puzzle().best->moves) {
            const Point next = game.run().board().way(game.run().cat(), move).to;
            const Vec2 lean = game.run().board().heading(game.run().cat(), move) * 32000;
            pad.lean(static_cast<Sint16>(lean.x), static_cast<Sint16>(lean.y));
            game.tick(2);
            pad.lean(0);
            game.tick(12);
            ASSERT_EQ(game.run().cat(), next) << code;
        }
        game.await("You Win!");
    }
}

TEST(Gamepad, UnpluggingPausesAndPluggingAgainWorks) {
    Driver game(playing("prim-5x5-1"));
    for (int plug = 0; plug < 3; ++plug) {
        {
            VirtualPad pad(game);
            if (plug > 0) {
                pad.press(SDL_CONTROLLER_BUTTON_B);
            }
            EXPECT_EQ(game.title(), "prim-5x5-1 - Cat Maze");
        }
        EXPECT_EQ(game.title(), "Paused - Cat Maze");
    }
}

}  // namespace
}  // namespace catmaze::test
