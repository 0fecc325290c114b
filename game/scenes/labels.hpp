#pragma once

#include "game/scenes/shell.hpp"

namespace catmaze {

/// What is printed on a key.
Message key_label(Key key);

/// The key, or the gamepad's button, that does `action` just now.
Message key_label(const Shell& shell, Action action);

/// The four move keys as one label, such as "Arrows".
Message move_keys_label(const Shell& shell);

/// The WASD keys as the user's keyboard prints them: "ZQSD" on AZERTY.
std::string wasd_letters();

Message action_label(Action action);
Message generator_label(const Generator& generator);

/// "Level 3", or the maze's code or file name.
Message origin_label(const Origin& origin);

/// "0:14" or "1:02:03".
std::string clock_text(int ticks);

}  // namespace catmaze
