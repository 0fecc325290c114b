#pragma once

#include "game/app/app_services.hpp"
#include "game/rules/run/maze_form.hpp"

namespace catmaze {

/// What is printed on a key.
Message key_label(Key key);

/// The key, or the gamepad's button, that does `action` just now.
Message key_label(const AppServices& app, Action action);

/// The four move keys as one label, such as "Arrows".
Message move_keys_label(const AppServices& app);
/// How each of two players moves.
Message player_keys_label(const AppServices& app, int player);

/// "Move"; or, when that label cannot name the keys, the four of them.
Message move_row_label(const AppServices& app);

/// The WASD keys as the user's keyboard prints them: "ZQSD" on AZERTY.
std::string wasd_letters();

Message action_label(Action action);
Message generator_label(const Generator& generator);

/// The name of a shape or of a built-in outline.
Message form_label(const MazeForm& form);

Message breed_label(Breed breed);
Message habit_label(Breed breed);

/// "0:14" or "1:02:03".
std::string clock_text(int ticks);

}  // namespace catmaze
