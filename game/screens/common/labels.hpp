#pragma once

#include "engine/core/text/message.hpp"
#include "game/app/input_style.hpp"
#include "game/rules/basics/breed.hpp"
#include "game/rules/run/maze_form.hpp"

namespace catmaze {

/// What is printed on a key.
engine::Message key_label(Key key);

/// The key, or the gamepad's button, that does `action` just now.
engine::Message key_label(InputStyle style, Action action);

/// The four move keys as one label, such as "Arrows".
engine::Message move_keys_label(InputStyle style);
/// How each of two players moves.
engine::Message player_keys_label(InputStyle style, int player);

/// "Move"; or, when that label cannot name the keys, the four of them.
engine::Message move_row_label(InputStyle style);

/// The WASD keys as the user's keyboard prints them: "ZQSD" on AZERTY.
std::string wasd_letters();

engine::Message action_label(Action action);
engine::Message generator_label(const Generator& generator);

/// The name of a shape or of a built-in outline.
engine::Message form_label(const MazeForm& form);

engine::Message breed_label(Breed breed);
engine::Message habit_label(Breed breed);

/// "0:14" or "1:02:03".
std::string clock_text(int ticks);

}  // namespace catmaze
