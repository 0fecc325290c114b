#include "game/rules/puzzle.hpp"

#include "game/maze/generate.hpp"
#include "game/maze/solvers/solver.hpp"

namespace catmaze {

std::string Origin::name() const {
    return code() != nullptr ? to_string(*code()) : std::get<NamedMaze>(source).name;
}

Size Origin::tiles() const {
    if (code() != nullptr) {
        return {2 * code()->cells.width + 1, 2 * code()->cells.height + 1};
    }
    return std::get<NamedMaze>(source).maze->grid.size();
}

Origin classic_level(int level, const Generator& generator, std::uint64_t seed) {
    const int side = std::min(level + 3, generator.most_cells);
    return {MazeCode{&generator, {side, side}, seed}, level};
}

std::optional<Origin> reshuffled(const Origin& origin, std::uint64_t seed) {
    if (origin.code() == nullptr) {
        return std::nullopt;
    }
    MazeCode code = *origin.code();
    code.seed = seed != code.seed ? seed : seed + 1;
    return Origin{code, origin.level};
}

std::optional<Origin> following(const Origin& origin, std::uint64_t seed) {
    if (origin.code() == nullptr) {
        return std::nullopt;
    }
    MazeCode code = *origin.code();
    code.seed = seed;
    code.cells = {std::min(code.cells.width + 1, code.generator->most_cells),
                  std::min(code.cells.height + 1, code.generator->most_cells)};
    return Origin{code, std::nullopt};
}

std::optional<Puzzle> prepare(const Origin& origin, const Progress& progress) {
    const auto maze = origin.code() != nullptr
                          ? std::make_shared<const Maze>(generate(*origin.code(), progress))
                          : std::get<NamedMaze>(origin.source).maze;
    Solution solution = solve(default_solver(), maze->grid, {maze->start, maze->goal}, progress);
    if (!solution.route) {
        return std::nullopt;
    }
    const auto best = std::make_shared<const Route>(std::move(*solution.route));
    const bool has_mud = std::ranges::count(maze->grid.padded(), Tile::Mud) > 0;
    return Puzzle{origin, maze, best, has_mud, system_seed()};
}

}  // namespace catmaze
