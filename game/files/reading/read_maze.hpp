#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "game/files/native/parsed_maze.hpp"
#include "game/maze/basics/progress.hpp"

namespace catmaze {

/// What the user has said about a file.
struct ReadHints {
    std::optional<std::string> wall;
    bool terrain = false;
    bool directed = false;
    bool expects_roads = false;  ///< The ends were given by name.
};

/// A text that the hints, and not its content, make into terrain or a road map. Empty for any other
/// file.
std::optional<ParsedMaze> read_as_told(std::string_view bytes, const ReadHints& hints);

/// Tells the form of a file from its content, and reads it. `wall` is what `--wall` says: a
/// character, or for a picture "dark" or "light". Throws an `Error` with the place and the cause.
ParsedMaze read_maze(std::string_view bytes, const std::optional<std::string>& wall = {});

/// Does a step of some reading, and is called until it returns a maze. The steps are short enough
/// for a page.
using ReadingSteps = std::function<std::optional<ParsedMaze>(const Progress&)>;

/// `bytes` must outlive only this call.
ReadingSteps read_maze_in_steps(std::string_view bytes, const std::optional<std::string>& wall,
                                const Progress& progress);

ParsedMaze finish_reading(const ReadingSteps& step, const Progress& progress);

/// For a maze that took no steps.
ReadingSteps already_read(ParsedMaze maze);

}  // namespace catmaze
