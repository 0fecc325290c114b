#pragma once

#include "game/maze/model/maze.hpp"

namespace catmaze {

/// A route as a student has handed it in.
struct HandedRoute {
    enum class Kind : std::uint8_t { Moves, Coordinates, Places };

    Kind kind = Kind::Moves;
    std::vector<Point> items;          ///< Offsets, pairs of numbers, or the places of a road map.
    std::vector<std::string> written;  ///< How each was written.
    std::optional<int> skipped_line;   ///< One after the route that was not understood.
};

/// Letters, words, coordinates or names, among whatever else the file has. Throws an `Error` if it
/// has no route, or more than one.
HandedRoute read_answer(std::string_view bytes, const Maze& maze, bool diagonals);

}  // namespace catmaze
