#pragma once

#include "game/app/app_services.hpp"
#include "game/files/writing/write_maze.hpp"

namespace catmaze {

/// It may run on another thread.
using FileWriter = std::function<Losses(const Sink&, const Progress&)>;

/// Writes a new file in the player's folder of mazes, and says where it is and what it could not
/// hold.
Transition export_file(AppServices& app, const std::string& name, std::string_view extension,
                       Pace pace, FileWriter writer);

}  // namespace catmaze
