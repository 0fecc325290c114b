#pragma once

#include <map>
#include <set>
#include <vector>

#include "engine/core/input.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

/// Opens gamepads as they are plugged in, and reports their buttons and sticks as keys.
class Gamepads {
public:
    /// Adds to `events` whatever `event` means, if it concerns a gamepad.
    void translate(const SDL_Event& event, std::vector<Event>& events);

    bool any() const { return !pads_.empty(); }

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        int number = 0;
        Vec2 stick;
        std::optional<Key> stick_key;
        std::set<Key> pulled_triggers;
    };

    void add(int device, std::vector<Event>& events);
    static void move_axis(Pad& pad, const SDL_ControllerAxisEvent& axis,
                          std::vector<Event>& events);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace engine
