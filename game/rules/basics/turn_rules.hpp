#pragma once

#include <array>
#include <memory>
#include <vector>

#include "game/maze/model/maze.hpp"
#include "game/rules/basics/command.hpp"
#include "game/rules/basics/position.hpp"

namespace catmaze {

/// The mouse of the Rooftops runs when the cat is this many tiles away or fewer.
inline constexpr int mouse_hearing = 3;

/// What a turn does, in a plain maze or in a level. Play, replays and the search of a level all
/// call `play`, so they cannot disagree.
class TurnRules {
public:
    explicit TurnRules(std::shared_ptr<const Maze> maze);

    const Maze& maze() const { return *maze_; }
    Position start() const;

    /// The cat moves or waits, then the mouse runs, then the dog takes two steps.
    /// Any command that is no turn in this maze does nothing.
    Outcome play(const Position& position, Command command) const;

    /// The piece that is still on a tile. The dog is part of the position instead.
    std::optional<Piece> piece_at(const Position& position, Point place) const;
    int fish_left(const Position& position) const;
    int keys_held(const Position& position, int color) const;

    /// Where the cat comes out when it steps on a tile: there, unless that is a box.
    Point landing(Point place) const { return square_at(place).twin.value_or(place); }

private:
    struct Square {
        std::optional<Piece> piece;
        std::uint32_t item_bit = 0;
        std::optional<Point> twin;
    };

    Outcome walk(const Position& position, Exit exit) const;
    Square square_at(Point place) const;
    std::optional<Obstacle> obstacle_to(const Position& position, Direction move) const;
    void move_cat(Outcome& outcome, Direction move) const;
    bool lets_animal_in(const Position& position, Point place) const;
    Point mouse_step(const Position& position) const;
    Point dog_step(const Position& position) const;

    std::shared_ptr<const Maze> maze_;
    std::vector<Square> squares_;  ///< By the grid's index. Empty for a plain maze.
    std::uint32_t fish_bits_ = 0;
    std::array<std::uint32_t, key_colors> key_bits_{};
    std::array<std::uint32_t, key_colors> door_bits_{};
};

}  // namespace catmaze
