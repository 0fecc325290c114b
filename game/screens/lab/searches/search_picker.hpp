#pragma once

#include "game/app/screen.hpp"
#include "game/search/choice/search_choice.hpp"

namespace catmaze {

/// The height that the picker needs for all its controls in `width`.
int search_picker_height(int width);

/// A panel's solver, and its heuristic and weight if it has any. No choice stands for the route
/// that `rival` finds. Returns true when the user has changed it.
bool pick_search(Ui& ui, Box box, const std::string& id, const Maze& maze,
                 std::optional<SearchChoice>& choice, const std::optional<SearchChoice>& rival);

}  // namespace catmaze
