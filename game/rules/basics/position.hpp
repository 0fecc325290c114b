#pragma once

#include <cstdint>
#include <optional>

#include "game/maze/board/way.hpp"
#include "game/maze/tiles/grid.hpp"
#include "game/maze/tiles/pieces.hpp"

namespace catmaze {

/// All that can change while a maze is played. In a plain maze that is the cat alone.
struct Position {
    Point cat;
    Point mouse;
    std::optional<Point> dog;
    /// A bit for each fish, key and door, in reading order: eaten, picked up or opened.
    std::uint32_t taken = 0;

    friend bool operator==(const Position&, const Position&) = default;

    bool won() const { return cat == mouse; }
    bool caught() const { return dog == cat; }
    bool over() const { return won() || caught(); }

    /// A different number for each position of a level.
    std::uint64_t packed() const {
        std::uint64_t bits = taken;
        for (const Point place : {cat, mouse, dog.value_or(Point{})}) {
            bits = (bits * most_level_tiles_a_side + place.x) * most_level_tiles_a_side + place.y;
        }
        return bits;
    }
};

/// What stops the cat.
enum class Obstacle : std::uint8_t { Wall, LockedDoor, Flap, FishFirst };

/// What can be hidden in a dead end of Classic.
enum class Find : std::uint8_t { Treasure, Kitten };

/// What a command did.
struct Outcome {
    enum class Kind : std::uint8_t { Nothing, Blocked, Moved, Undone, Won, Caught };

    /// An outcome that changes nothing.
    static Outcome at(const Position& position) {
        return {Kind::Nothing, position, position, std::nullopt, position.cat, position.dog};
    }

    Kind kind = Kind::Nothing;
    Position before;
    Position after;
    std::optional<Direction> direction;  ///< Nearest to the turn, even if undone. A wait has none.
    Point walk_end;                   ///< Where the step or slide ends, before a box takes the cat.
    std::optional<Point> dog_midway;  ///< After the first of its two steps.
    int cost = 0;
    Obstacle obstacle = Obstacle::Wall;
    std::optional<Way> step;  ///< The move that was made or undone, unless it was a slide.
    std::optional<Find> found;

    /// Whether a turn was taken, or taken back.
    bool moved() const { return kind != Kind::Nothing && kind != Kind::Blocked; }

    /// Where the cat sets off and stops on its feet. Undoing a jump through a box jumps first.
    Point from() const { return kind == Kind::Undone ? walk_end : before.cat; }
    Point to() const { return kind == Kind::Undone ? after.cat : walk_end; }
    bool slid() const { return !step && manhattan(from(), to()) > 1; }
    bool jumped() const { return from() != before.cat || to() != after.cat; }
};

}  // namespace catmaze
