#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/text/message.hpp"
#include "game/rules/adventure/level_code.hpp"
#include "game/rules/chase/chase_setup.hpp"
#include "game/rules/classic/classic_levels.hpp"

namespace catmaze {

/// A maze that no code gives: it came from a file, or was drawn.
struct NamedMaze {
    std::string name;
    std::shared_ptr<const Maze> maze;
    std::vector<engine::Message> guesses;  ///< What it took to read it.
    bool ends_known = true;  ///< If not, the start and the goal are only put somewhere.
    bool is_titled = false;  ///< Somebody gave it this name, which is not just a file's or a code.
    std::string stored_as;   ///< Its place in My mazes, if it has one.
    /// Its own start, if that has been moved to where a cat had walked.
    std::optional<Point> first_start;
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

    /// Empty unless it is a level of Classic, and not a plain one.
    std::optional<JourneyStop> journey_stop() const;

    /// The kitten that is lost in this level of Classic, plain or not.
    std::optional<int> kitten() const {
        return classic_level ? JourneyStop::of(*classic_level).kitten() : std::nullopt;
    }

    /// The code, or the file's name.
    std::string name() const;

    /// Whether making or searching it could hold up a frame.
    bool is_slow_to_prepare() const;
};

inline MazeSource classic_level(int level, MazeDraw draw) {
    return {classic_maze(level, draw), level};
}

/// Whether `text` was meant as a code of any kind, right or wrong, rather than as a file's name.
bool looks_like_any_code(std::string_view text);

/// The code of a maze, a level or a game of Chase. Throws an `Error` that says what is allowed.
MazeSource parse_any_code(std::string_view text);

/// The maze that any code stands for. For Chase it is the first wave's, from the cat to a mouse.
Maze coded_maze(const MazeSource& source, const Progress& progress = {});

/// Whether making or searching a maze of this size could hold up a frame.
constexpr bool is_slow_to_search(Size tiles) {
    return tiles.area() > 100'000;
}

}  // namespace catmaze
