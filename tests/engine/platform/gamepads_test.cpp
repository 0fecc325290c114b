#include <SDL.h>

#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// Plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(Driver& game)
        : game_(game),
          device_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)),
          joystick_(SDL_JoystickOpen(device_)) {
        game_.tick(4);
    }
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(device_);
        game_.tick(4);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void press(SDL_GameControllerButton button) {
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            SDL_JoystickSetVirtualButton(joystick_, button, state);
            game_.tick(2);
        }
    }
    void lean(Sint16 x) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, x);
        game_.tick(2);
    }

private:
    Driver& game_;
    int device_;
    SDL_Joystick* joystick_;
};

TEST(Gamepad, PlaysFromTheTitleToLevelTwo) {
    Driver game;
    VirtualPad pad(game);
    EXPECT_THAT(game.words(), HasSubstr("Gamepad connected"));
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game.profile().settings().cat, Cat::Blue);
    EXPECT_THAT(game.words(), HasSubstr("D-pad Move X Show the route"));

    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_UP};
    for (const Direction move : game.run().puzzle().best->moves) {
        pad.press(buttons[index_of(move)]);
    }
    game.await("You Win!");
    pad.press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game.title(), "Level 2 - Cat Maze");
}

TEST(Gamepad, AStickThatWobblesMovesOnce) {
    Driver game(playing(puzzle_of("S.....E").origin));
    VirtualPad pad(game);
    for (const int x : {8000, 20000, 16000, 20000, 0}) {
        pad.lean(static_cast<Sint16>(x));
    }
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{1, 0}));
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
