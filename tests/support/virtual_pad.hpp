#pragma once

#include <SDL.h>

#include "tests/support/driver.hpp"

namespace catmaze::test {

/// Plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(Driver& game)
        : game_(game),
          joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX,
                                                               SDL_CONTROLLER_BUTTON_MAX, 0))) {
        game_.tick(4);
    }
    ~VirtualPad() {
        // A device's index changes as others are unplugged, so it is found by its id.
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id) {
                SDL_JoystickDetachVirtual(device);
            }
        }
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
    void lean(Sint16 x, Sint16 y = 0) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, y);
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, x);
        game_.tick(2);
    }

private:
    Driver& game_;
    SDL_Joystick* joystick_;
};

}  // namespace catmaze::test
