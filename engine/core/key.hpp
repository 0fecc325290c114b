#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/core/direction.hpp"

namespace engine {

/// A key, or a gamepad's button. The sticks report as the four `Pad` directions.
// clang-format off
enum class Key : std::uint8_t {
    Unknown,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Right, Down, Left, Up,
    Enter, Escape, Space, Tab, Backspace, Delete, Insert, Home, End, PageUp, PageDown,
    Plus, Minus, LeftBracket, RightBracket, Comma, Period, Slash, Backslash, Semicolon, Quote,
    PadRight, PadDown, PadLeft, PadUp,
    PadA, PadB, PadX, PadY, PadBack, PadStart, PadLeftBumper, PadRightBumper,
    PadLeftTrigger, PadRightTrigger, PadLeftStick, PadRightStick,
};
// clang-format on

/// The name under which a key is saved, such as "A", "Space" or "Pad Start".
std::string_view name_of(Key key);
Key key_named(std::string_view name);

constexpr bool is_gamepad(Key key) {
    return key >= Key::PadRight;
}

/// Where an arrow key or a gamepad's direction points.
std::optional<Direction> arrow_direction(Key key);

struct KeyPress {
    /// What the key types in the user's layout. Where that is not in `Key`, as with Russian
    /// letters, it is the same as `place`.
    Key key = Key::Unknown;
    /// The key that is in the same place on a US keyboard.
    Key place = key;
    bool shift = false;
    bool control = false;
    /// Which gamepad, from 0. Each takes the lowest number that is free when it is plugged in.
    int pad = 0;
};

}  // namespace engine
