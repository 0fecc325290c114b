#pragma once

#include <string>
#include <vector>

#include "engine/platform/system/store.hpp"
#include "game/rules/run/maze_source.hpp"

// What My mazes and the drafts share. Each maze is a text in the store, and its name is only ever
// written inside that text.

namespace catmaze {

// The groups of the store that hold mazes.
inline constexpr const char* my_mazes = "mazes";
inline constexpr const char* lab_drafts = "drafts";
inline constexpr const char* level_drafts = "level-drafts";

/// A maze as it was before it was edited. By this its draft is found again, and so is its place in
/// My mazes, unless another window has changed it there.
struct Original {
    std::string title;
    std::string fingerprint;

    static Original of(const NamedMaze& named);
    bool is(const NamedMaze& named) const;
};

/// Where the group's mazes are stored, newest first.
std::vector<std::string> stored_mazes(const engine::Store& store, const std::string& group);

/// What a maze in My mazes is called: its title, or else its file's name.
std::string name_of_stored(std::string_view text, const std::string& stored_as);

/// Also reads the plain text that earlier releases stored. Throws an `Error` if it does not open.
Maze read_stored_maze(std::string_view text, const std::string& name);

/// `wanted`, with a number if it is taken.
std::string numbered_name(const std::string& wanted, const std::vector<std::string>& taken);
/// A name without any such numbers.
std::string_view unnumbered_name(std::string_view name);

}  // namespace catmaze
