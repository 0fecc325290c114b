#pragma once

#include "engine/core/text/message.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

/// An idea of Adventure, and a level of one row that shows it at work.
struct PieceIdea {
    std::string_view name;  ///< Its rule is the string `tip.NAME`.
    std::string_view row;
    std::string_view turns;
    std::string_view first_level;  ///< The code of the level of Adventure that brings it.

    /// Whether the level starts with it on this tile.
    bool lies_at(const Maze& maze, Point tile) const;
};

/// Those that a level has, in the order in which Adventure brings them.
std::vector<const PieceIdea*> ideas_in(const Maze& maze);
engine::Message rule_of(const PieceIdea& idea);

}  // namespace catmaze
