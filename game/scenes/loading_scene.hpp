#pragma once

#include <functional>

#include "game/scenes/shell.hpp"

namespace catmaze {

using PuzzleUse = std::function<Transition(const Puzzle&)>;

/// Prepares a maze and hands it to `use`. A large one is made off the main thread, behind a
/// dialog that shows the progress and can cancel it.
Transition with_puzzle(Shell& shell, const Origin& origin, PuzzleUse use);

}  // namespace catmaze
