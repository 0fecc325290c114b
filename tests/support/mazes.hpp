#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/rules/run/run.hpp"

namespace catmaze::test {

/// Rows in the native format, with spaces between them.
Maze maze_of(std::string rows);
Puzzle puzzle_of(const std::string& rows);
Puzzle coded_puzzle(std::string_view code, std::optional<int> level = {});

/// Applies R, D, L, U, . (wait), Z (undo), H (hint) and A (autoplay), a tick apart.
void play(Run& run, std::string_view letters);

std::string best_letters(const Puzzle& puzzle);

/// A run that has won by the best route, after `first`.
Run won_run(const Puzzle& puzzle, std::string_view first = "");

/// Scattered walls and mud, with a few open rooms. The ends may be cut off from each other.
Maze random_terrain(std::uint64_t seed, int mud_percent);

struct Query {
    Point start;
    Point goal;
};

// References that share no code with the solvers.
std::optional<int> fewest_moves(const Grid& grid, Query query);
std::optional<int> lowest_cost(const Grid& grid, Query query);

/// What a route really costs. Empty if it meets a wall or misses the goal.
std::optional<int> walked_cost(const Grid& grid, Query query, const Route& route);

/// The text of the `Error` that `action` throws, or an empty string.
std::string error_of(const std::function<void()>& action);

}  // namespace catmaze::test
