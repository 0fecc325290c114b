#pragma once

#include <optional>
#include <string>

#include "engine/core/input.hpp"
#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/formats/moving_ai.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze {

/// A maze as the user names it: a file, `-` for standard input, or a code.
struct MazeRequest {
    std::string name;
    std::optional<std::string> from;  ///< "X,Y", or the name of a place.
    std::vector<std::string> to;      ///< Any of them will do.
    ReadHints hints;
    bool keeps_goal_order = false;  ///< For a search, which needs no nearest goal put first.
    std::vector<std::string> with;  ///< Files of h values or of positions, for a road map.
};

/// What to call such a maze: its code, or its name without the folders.
std::string short_name(const std::string& name);

/// The code or the link that `name` is, unless there is a file of that name.
std::optional<MazeSource> code_named(const std::string& name);

// Each of these throws an `Error` that names the file and the cause.

/// The tiles and marks, with no guess at the ends.
ParsedMaze open_parsed(const MazeRequest& request, const Progress& progress = {});

/// The tiles, with whatever ends are asked for, marked or can be guessed.
MazeFile open_file(const MazeRequest& request, const Progress& progress = {});

// Both throw if the file's ends are not both known.
void require_ends(const MazeFile& file, const std::string& name);
Maze with_ends(MazeFile file, const std::string& name);

/// For the window: a plain code is left for the game to generate, and a maze without ends gets
/// some for the player to move.
MazeSource open_source(const MazeRequest& request, const Progress& progress = {});

/// The same for a file, a step at a time. The result is called until it returns a maze.
std::function<std::optional<MazeSource>(const Progress&)> open_file_in_steps(
    const std::string& path, const ReadHints& hints);

/// The same for a maze or a code on the clipboard.
MazeSource pasted_source(std::string_view text, const std::string& name, const ReadHints& hints);

/// The road map with the h values or the positions of a file or a pasted text added. Empty if that
/// holds anything else.
std::optional<MazeSource> source_with(const NamedMaze& map, const engine::Offer& offer,
                                      const ReadHints& hints);

/// The queries of a Moving AI `.scen` file.
std::vector<ScenarioLine> open_scenario(const std::string& name, const Grid& map);

}  // namespace catmaze
