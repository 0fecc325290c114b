#pragma once

#include "engine/platform/keyboard.hpp"
#include "game/player/settings.hpp"

namespace catmaze {

/// What the player used last, which decides how the controls are named.
enum class Device { Keyboard, Gamepad, Touch, NoneYet };

/// How the player is playing just now: with which keys, and on which device.
struct InputStyle {
    const Settings& settings;
    Device device;

    bool by_gamepad() const { return device == Device::Gamepad; }
    /// Keys are not named to someone who may have none.
    bool by_touch() const { return device == Device::Touch || device == Device::NoneYet; }

    Controls controls(Action space_action = Action::NewMaze) const {
        return {settings.keys, settings.wasd, engine::key_typed_at, space_action};
    }
};

}  // namespace catmaze
