#pragma once

#include <filesystem>
#include <optional>

#include "game/files/native/parsed_maze.hpp"
#include "game/maze/basics/progress.hpp"

namespace catmaze {

/// Reads a `.txt` or a `.csv` as Cat Maze writes them, a row at a time, and gives what `read_maze`
/// would. That takes a byte a tile, where weighing every reading takes many. Empty for any file
/// that leaves something to guess.
std::optional<ParsedMaze> read_streamed_text(const std::filesystem::path& path,
                                             const Progress& progress);

}  // namespace catmaze
