#pragma once

#include <optional>
#include <string>

#include "game/files/native/native_format.hpp"
#include "game/rules/run/maze_source.hpp"

// A maze's title is the name that somebody gave it. JSON and PNG files hold it inside themselves,
// because a file's own name cannot have every character.

namespace catmaze {

inline constexpr int most_letters_in_a_title = 40;

/// On one line, and cut if it is far too long.
std::string tidy_title(std::string_view text);

/// Both are empty for a file that has no title, whatever else is wrong with it.
std::optional<std::string> title_in(std::string_view bytes);
std::optional<std::string> title_of_file(const std::string& path);

/// Calls a maze that was read by its title, if it has one.
MazeSource titled(MazeSource source, const std::optional<std::string>& title);

/// Passes a file on to `sink`, with the title put in if files with this `extension` have room.
Sink with_title(const Sink& sink, std::string_view extension, const std::string& title);

}  // namespace catmaze
