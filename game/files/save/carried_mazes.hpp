#pragma once

#include <array>

#include "game/files/save/stored_maze.hpp"

namespace catmaze {

inline constexpr std::array maze_groups{my_mazes, lab_drafts, level_drafts};

/// A saved maze or a draft on its way to another device. Neither device need be able to open it.
struct CarriedMaze {
    std::string group;  ///< One of `maze_groups`.
    std::string name;
    std::string original_name;  ///< Of the maze that a draft is an edit of.
    std::string text;           ///< Without the two names, which may change on the way.

    friend bool operator==(const CarriedMaze&, const CarriedMaze&) = default;
};

// Both throw an `Error` if the store fails.

/// All that the store has, oldest first in each group.
std::vector<CarriedMaze> gather_mazes(const engine::Store& store);

/// Stores those that are not there yet. One whose name is taken gets a number.
void import_mazes(engine::Store& store, const std::vector<CarriedMaze>& arriving);

}  // namespace catmaze
