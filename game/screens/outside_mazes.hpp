#pragma once

// The ways in which a maze from outside gets into the window.

#include "game/screens/start.hpp"

namespace catmaze {

enum class Destination { Play, Lab };

/// Says what was guessed. A maze that has no ends, or no route, goes to the Lab in any case.
Transition open_in_window(AppServices& app, const MazeSource& source, Destination destination,
                          const StartOptions& options = {});

/// What `--wall` says on the command line. Empty leaves it to be guessed.
using WallChoice = std::optional<std::string>;

Transition open_path(AppServices& app, const std::string& path, Destination destination,
                     const WallChoice& wall);
Transition open_clipboard(AppServices& app, Destination destination, const WallChoice& wall);

/// Several short sentences as one notice. There must be at least one.
Message joined(const std::vector<Message>& sentences);

}  // namespace catmaze
