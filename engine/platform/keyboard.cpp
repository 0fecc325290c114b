#include "engine/platform/keyboard.hpp"

#include <array>
#include <string>

#include "engine/platform/sdl.hpp"

namespace engine {
namespace {

/// Most of SDL's names for keys are ours too. The keypad counts as the keys that it repeats.
Key key_from_sdl_name(std::string_view name) {
    constexpr std::string_view keypad = "Keypad ";
    if (name.starts_with(keypad)) {
        name.remove_prefix(keypad.size());
    }
    if (name == "Return") {
        return Key::Enter;
    }
    // Plus shares its key with "=" on most keyboards, and should not need Shift.
    return name == "=" ? Key::Plus : key_named(name);
}

}  // namespace

KeyPress to_key_press(const SDL_Keysym& symbol) {
    const Key typed = key_from_sdl_name(SDL_GetKeyName(symbol.sym));
    const Key place = key_from_sdl_name(SDL_GetScancodeName(symbol.scancode));
    return {
        .key = typed != Key::Unknown ? typed : place,
        .place = place != Key::Unknown ? place : typed,
        .shift = (symbol.mod & KMOD_SHIFT) != 0,
        .control = (symbol.mod & (KMOD_CTRL | KMOD_GUI | KMOD_LALT)) != 0,
    };
}

Key key_typed_at(Key place) {
    const SDL_Scancode scancode = SDL_GetScancodeFromName(std::string(name_of(place)).c_str());
    const Key typed = key_from_sdl_name(SDL_GetKeyName(SDL_GetKeyFromScancode(scancode)));
    return typed != Key::Unknown ? typed : place;
}

}  // namespace engine
