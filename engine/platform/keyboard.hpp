#pragma once

#include "engine/core/key.hpp"

struct SDL_Keysym;

namespace engine {

KeyPress to_key_press(const SDL_Keysym& symbol);

/// What the key in this place of a US keyboard types in the user's layout.
Key key_typed_at(Key place);

}  // namespace engine
