#pragma once

#include <optional>
#include <vector>

#include "game/maze/board/board.hpp"

namespace catmaze {

/// The only way on for a cat that has just made the move `arrival`. Empty at a fork or a dead end.
std::optional<Way> way_on(const Board& board, Way arrival);

/// The moves that take the cat to where the pointer is, in tiles. A click must not solve the maze,
/// so it reaches only what takes no thought: along a straight line, along a corridor as far as its
/// next fork, or a few steps round a corner. A click on a hedge counts for the path beside it.
std::optional<std::vector<Exit>> moves_to_click(const Board& board, Point cat,
                                                engine::Vec2 pointer);

/// All the places that such a click can reach.
std::vector<Point> places_to_click(const Board& board, Point cat);

/// In a level the route is the puzzle, so a click reaches only along a straight, open line.
std::optional<std::vector<Exit>> moves_in_line(const Grid& grid, Point cat, Point target);

/// Two straight, open lines. Of two such ways it gives the cheaper.
std::optional<std::vector<Exit>> moves_round_a_corner(const Grid& grid, Point cat, Point target);

}  // namespace catmaze
