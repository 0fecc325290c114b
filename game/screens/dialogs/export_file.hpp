#pragma once

#include "game/app/jobs.hpp"
#include "game/app/screen.hpp"
#include "game/files/writing/write_maze.hpp"

namespace catmaze {

/// It may run on another thread.
using FileWriter = std::function<void(const Sink&, const Progress&)>;

/// Writes a new file in the player's folder of exports, and says where it is.
Transition export_file(AppServices& app, const std::string& name, std::string_view extension,
                       Pace pace, FileWriter writer);

}  // namespace catmaze
