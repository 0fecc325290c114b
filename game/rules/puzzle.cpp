#include "game/rules/puzzle.hpp"

#include "game/maze/generators/generate.hpp"
#include "game/maze/solvers/solver.hpp"
#include "game/rules/adventure/patient_search.hpp"
#include "game/rules/chase/arena.hpp"

namespace catmaze {

std::optional<AdventureLevel> MazeSource::adventure_level() const {
    const auto* const found = std::get_if<AdventureLevel>(level_code());
    return found != nullptr ? std::optional{*found} : std::nullopt;
}

std::string MazeSource::name() const {
    if (named() != nullptr) {
        return named()->name;
    }
    if (chase_code() != nullptr) {
        return to_string(*chase_code());
    }
    return code() != nullptr ? to_string(*code()) : to_string(*level_code());
}

bool MazeSource::is_slow_to_prepare() const {
    if (code() != nullptr) {
        return is_slow_to_search({2 * code()->cells.width + 1, 2 * code()->cells.height + 1});
    }
    if (named() == nullptr) {
        return level_code() != nullptr && !adventure_level();
    }
    if (!named()->maze->is_level()) {
        return is_slow_to_search(named()->maze->grid.size());
    }
    return !is_quick_to_search(TurnRules(named()->maze));
}

MazeSource classic_level(int level, const Generator& generator, std::uint64_t seed) {
    const int side = std::min(level + 3, generator.most_cells);
    return {MazeCode{&generator, {side, side}, seed}, level};
}

std::optional<MazeSource> reshuffled(const MazeSource& source, std::uint64_t seed) {
    if (source.code() == nullptr) {
        return std::nullopt;
    }
    MazeCode code = *source.code();
    code.seed = seed != code.seed ? seed : seed + 1;
    return MazeSource{code, source.classic_level};
}

std::optional<MazeSource> following(const MazeSource& source, std::uint64_t seed) {
    if (source.code() == nullptr) {
        return std::nullopt;
    }
    MazeCode code = *source.code();
    code.seed = seed;
    code.cells = {std::min(code.cells.width + 1, code.generator->most_cells),
                  std::min(code.cells.height + 1, code.generator->most_cells)};
    return MazeSource{code, std::nullopt};
}

Maze coded_maze(const MazeSource& source, const Progress& progress) {
    if (source.chase_code() != nullptr) {
        Arena arena = Arena::of(*source.chase_code(), 1);
        return {std::move(arena.grid), arena.cats.front(), arena.mice.front()};
    }
    return source.code() != nullptr ? generate(*source.code(), progress)
                                    : level_of(*source.level_code(), progress);
}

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
