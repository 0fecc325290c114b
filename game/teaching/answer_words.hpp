#pragma once

#include "game/teaching/handed_route.hpp"

namespace catmaze {

/// Reads the lines of answers about one maze, which must outlive it.
class RouteLineReader {
public:
    RouteLineReader(const Maze& maze, bool diagonals);

    /// What one line says, if all of it is a route or a part of one. Throws an `Error` that names
    /// the first word that is not.
    HandedRoute read(std::string_view line) const;

    bool reads_names() const { return !names_.empty(); }

private:
    HandedRoute read_names(std::string_view line) const;

    const Board& board_;
    bool diagonals_;
    std::vector<std::string> names_;  ///< Of a road map's places, folded.
};

/// Such as "No path found", "None" or "-1".
bool says_there_is_no_route(std::string_view line);

}  // namespace catmaze
