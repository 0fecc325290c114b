#include "engine/platform/keyboard.hpp"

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

std::optional<Key> keypad_arrow(SDL_Scancode scancode) {
    switch (scancode) {
        case SDL_SCANCODE_KP_6:
            return Key::Right;
        case SDL_SCANCODE_KP_2:
            return Key::Down;
        case SDL_SCANCODE_KP_4:
            return Key::Left;
        case SDL_SCANCODE_KP_8:
            return Key::Up;
        default:
            return std::nullopt;
    }
}

/// What the key is marked with. SDL reports the number row of AZERTY as digits, though its 6 is
/// marked "-", and its "." is the upper mark of ";".
Key marked_key(const SDL_Keysym& symbol) {
    const bool is_azerty = SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == SDLK_a &&
                           SDL_GetKeyFromScancode(SDL_SCANCODE_M) == SDLK_COMMA;
    const bool is_french = is_azerty && SDL_GetKeyFromScancode(SDL_SCANCODE_EQUALS) != SDLK_MINUS;
    if (is_french && symbol.scancode == SDL_SCANCODE_6) {
        return (symbol.mod & KMOD_SHIFT) == 0 ? Key::Minus : Key::Digit6;
    }
    if (is_azerty && symbol.scancode == SDL_SCANCODE_COMMA) {
        return Key::Period;
    }
    return key_from_sdl_name(SDL_GetKeyName(symbol.sym));
}

}  // namespace

KeyPress to_key_press(const SDL_Keysym& symbol) {
    // With Num Lock on, the keypad's arrows type digits, but are still in the places of arrows.
    const std::optional<Key> arrow = keypad_arrow(symbol.scancode);
    const Key typed = arrow && (symbol.mod & KMOD_NUM) == 0 ? *arrow : marked_key(symbol);
    const Key place = arrow.value_or(key_from_sdl_name(SDL_GetScancodeName(symbol.scancode)));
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
