#pragma once

#include "game/scenes/shell.hpp"

namespace catmaze {

/// How a maze is taken up.
struct Opening {
    SharedReplay resumed;  ///< A run to carry on with.
    bool hint = false;
    bool autoplay = false;
    std::optional<ChaseStyle> chase_style;  ///< Or else the one that the player last chose.
};

/// Leads into play: at once for a small maze, and through a progress bar for a large one.
Transition start_maze(Shell& shell, const Origin& origin, Opening opening = {});

/// A level's maze in progress; else the maze of its record, to race the ghost; else a new one.
Transition start_classic(Shell& shell, int level, Opening opening = {});

/// A level of Adventure or a daily puzzle, from where the player left it.
Transition start_adventure(Shell& shell, const LevelCode& level, Opening opening = {});

/// Opens the Lab on a maze; or else on the newest draft, or on a maze of its own.
Transition start_lab(Shell& shell, const std::optional<Origin>& origin = {});

/// Whatever the command line asked for.
Transition start_launch(Shell& shell, const Launch& launch);

}  // namespace catmaze
