#pragma once

#include <functional>

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// Tells the form of a file from its content, and reads it. Throws an `Error` with the place and
/// the cause.
ParsedMaze read_maze(std::string_view bytes, const ReadHints& hints = {});

/// Does a step of some reading, and is called until it returns a maze. The steps are short enough
/// for a page.
using ReadingSteps = std::function<std::optional<ParsedMaze>(const Progress&)>;

/// The way into the readers for every file: the exact formats in turn, and then the guesses.
/// `input` must outlive only this call.
ReadingSteps read_maze_in_steps(MazeInput& input);

ParsedMaze finish_reading(const ReadingSteps& step, const Progress& progress);

}  // namespace catmaze
