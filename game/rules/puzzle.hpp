#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "engine/core/message.hpp"
#include "game/maze/generators/maze_code.hpp"
#include "game/maze/grid/progress.hpp"
#include "game/maze/solvers/search.hpp"
#include "game/rules/adventure/level_code.hpp"
#include "game/rules/adventure/level_search.hpp"
#include "game/rules/chase/chase_setup.hpp"

namespace catmaze {

/// A maze that no code gives: it came from a file, or was drawn.
struct NamedMaze {
    std::string name;
    std::shared_ptr<const Maze> maze;
    std::vector<engine::Message> guesses;  ///< What it took to read it.
    bool ends_known = true;  ///< If not, the start and the goal are only put somewhere.
};

/// Which maze is played, and as what.
struct MazeSource {
    std::variant<MazeCode, LevelCode, ChaseCode, NamedMaze> maze;
    std::optional<int> classic_level;

    const MazeCode* code() const { return std::get_if<MazeCode>(&maze); }
    const LevelCode* level_code() const { return std::get_if<LevelCode>(&maze); }
    const ChaseCode* chase_code() const { return std::get_if<ChaseCode>(&maze); }
    const NamedMaze* named() const { return std::get_if<NamedMaze>(&maze); }
    std::optional<AdventureLevel> adventure_level() const;

    /// The code, or the file's name.
    std::string name() const;

    /// Whether making or searching it could hold up a frame.
    bool is_slow_to_prepare() const;
};

inline constexpr int highest_level = 1'000'000;

/// Level 1 is 4 by 4 cells and each adds one a side, until the generator can go no larger.
MazeSource classic_level(int level, const Generator& generator, std::uint64_t seed);

/// Another maze of the same kind and size. Empty unless it has a `MazeCode`.
std::optional<MazeSource> reshuffled(const MazeSource& source, std::uint64_t seed);

/// A maze one cell larger each way. Empty unless it has a `MazeCode`.
std::optional<MazeSource> following(const MazeSource& source, std::uint64_t seed);

/// A maze that is ready to play.
struct Puzzle {
    MazeSource source;
    std::shared_ptr<const Maze> maze;
    std::shared_ptr<const Route> best;  ///< A level has a `plan` instead.
    std::shared_ptr<const Plan> plan;
    bool has_mud = false;
    std::uint64_t serial = 0;  ///< Tells puzzles apart in caches.

    int best_cost() const { return plan ? plan->cost : best->cost; }

    /// Whether there is known to be only one way between any two tiles.
    bool is_perfect() const { return source.code() != nullptr && source.code()->loops == 0; }
};

/// The maze that any code stands for. For Chase it is the first wave's, from the cat to a mouse.
Maze coded_maze(const MazeSource& source, const Progress& progress = {});

/// Makes the maze and finds its best route. Empty if it has none. Throws an `Error` if the search
/// of a level gives up.
std::optional<Puzzle> prepare(const MazeSource& source, const Progress& progress = {});

/// Whether making or searching a maze of this size could hold up a frame.
constexpr bool is_slow_to_search(Size tiles) {
    return tiles.area() > 100'000;
}

}  // namespace catmaze
