#pragma once

#include "engine/platform/keyboard.hpp"
#include "game/player/settings.hpp"
#include "game/rules/basics/side.hpp"

namespace catmaze {

/// The keys in force for two players. WASD is on whatever the switch says, and autoplay is on B,
/// where neither player's hand can slip.
inline Controls controls_for_two(const Settings& settings) {
    return {settings.keys, true, engine::key_typed_at, Action::PlayPause, Key::B};
}

/// Whose key or button it is. WASD and the first gamepad belong to the left.
inline Side side_of(const engine::KeyPress& press) {
    const bool is_left =
        is_gamepad(press.key) ? press.pad == 0 : Controls::wasd_move(press.place).has_value();
    return is_left ? Side::Left : Side::Right;
}

}  // namespace catmaze
