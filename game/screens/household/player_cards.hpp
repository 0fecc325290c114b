#pragma once

#include "game/app/screen.hpp"
#include "game/player/player.hpp"

namespace catmaze {

/// Places for this many cards.
std::vector<Box> player_cells(const Ui& ui, Column& column, int count);

// Both return true when the card is pressed.

/// A player's cat, name and progress.
bool player_card(Ui& ui, const std::string& id, Box box, const Player& player,
                 Emphasis emphasis = Emphasis::Plain);
/// A plus, for somebody who has no card yet. Its id is also the key of its label.
bool newcomer_card(Ui& ui, const char* id, Box box);

}  // namespace catmaze
