#pragma once

#include <CLI/CLI.hpp>

#include "game/cli/commands.hpp"

namespace catmaze {

// The flags that several commands share.

/// Returns the option for MAZE.
CLI::Option* add_maze(CLI::App& command, MazeOptions& maze);
/// Those of them that say how a file is read.
void add_reading(CLI::App& command, MazeOptions& maze);
void add_code(CLI::App& command, CodeOptions& code);
CLI::Option* add_output(CLI::App& command, std::string& path, const std::string& purpose);

/// What a move may be and what it costs.
void add_moves(CLI::App& command, SearchOptions& search, MazeOptions& maze);
/// Those, and how the search goes about it.
void add_search(CLI::App& command, SearchOptions& search, MazeOptions& maze);
void add_solver(CLI::App& command, SearchOptions& search);

}  // namespace catmaze
