#pragma once

#include "game/screens/app_services.hpp"

namespace catmaze {

/// How a maze is taken up.
struct StartOptions {
    SharedReplay resumed;  ///< A run to carry on with.
    bool hint = false;
    bool autoplay = false;
    std::optional<ChaseStyle> chase_style;  ///< Or else the one that the player last chose.
};

/// Leads into play: at once for a small maze, and through a progress bar for a large one.
Transition start_maze(AppServices& app, const MazeSource& source, StartOptions options = {});

Transition continue_maze(AppServices& app, const MazeSource& source, StartOptions options = {});

/// A level's maze in progress; else the maze of its record, to race the ghost; else a new one.
Transition start_classic(AppServices& app, int level, StartOptions options = {});

/// A level of Adventure or a daily puzzle, from where the player left it.
Transition start_adventure(AppServices& app, const LevelCode& level, StartOptions options = {});

/// Opens the Lab on a maze; or else on the newest draft, or on a maze of its own.
Transition start_lab(AppServices& app, const std::optional<MazeSource>& source = {});

/// Whatever the command line asked for.
Transition start_launch(AppServices& app, const Launch& launch);

}  // namespace catmaze
