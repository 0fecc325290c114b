#include "game/rules/run/puzzle.hpp"

#include "game/maze/grid/rng.hpp"

namespace catmaze {

std::optional<Puzzle> prepare(const MazeSource& source, const Progress& progress) {
    Puzzle puzzle{.source = source, .serial = system_seed()};
    puzzle.maze = source.named() != nullptr
                      ? source.named()->maze
                      : std::make_shared<const Maze>(coded_maze(source, progress));
    const Maze& maze = *puzzle.maze;
    if (maze.is_level()) {
        const TurnRules rules(puzzle.maze);
        if (auto plan = solve_level_fully(rules, {rules.start()}, progress).plan) {
            puzzle.plan = std::make_shared<const Plan>(std::move(*plan));
        }
    } else if (auto route =
                   solve(default_solver(), maze.grid, {maze.start, maze.goal}, progress).route) {
        puzzle.best = std::make_shared<const Route>(std::move(*route));
    }
    if (!puzzle.best && !puzzle.plan) {
        return std::nullopt;
    }
    puzzle.has_mud = std::ranges::count(maze.grid.padded(), Tile::Mud) > 0;
    return puzzle;
}

}  // namespace catmaze
