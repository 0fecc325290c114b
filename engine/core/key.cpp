#include "engine/core/key.hpp"

#include <array>

#include "engine/core/choices.hpp"

namespace engine {
namespace {

// clang-format off
constexpr auto key_names = std::to_array<std::string_view>({
    "",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Right", "Down", "Left", "Up",
    "Enter", "Escape", "Space", "Tab", "Backspace", "Delete", "Insert", "Home", "End",
    "PageUp", "PageDown",
    "+", "-", "[", "]", ",", ".", "/", "\\", ";", "'",
    "Pad Right", "Pad Down", "Pad Left", "Pad Up",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Start", "Pad LB", "Pad RB",
    "Pad LT", "Pad RT", "Pad L3", "Pad R3",
});
// clang-format on
static_assert(key_names.size() == static_cast<std::size_t>(Key::PadRightStick) + 1);

}  // namespace

std::string_view name_of(Key key) {
    return key_names[static_cast<std::size_t>(key)];
}

Key key_named(std::string_view name) {
    return static_cast<Key>(index_in(key_names, name).value_or(0));
}

std::optional<Direction> arrow_direction(Key key) {
    const Key first = is_gamepad(key) ? Key::PadRight : Key::Right;
    const int index = static_cast<int>(key) - static_cast<int>(first);
    if (index < 0 || index >= 4) {
        return std::nullopt;
    }
    return static_cast<Direction>(index);
}

}  // namespace engine
