#pragma once

#include <cstdint>
#include <optional>

#include "game/maze/grid.hpp"

namespace catmaze {

/// All that can be done to a run, by a player, by autoplay or by a replay. The last two only
/// record that help was taken.
enum class Command : std::uint8_t { Right, Down, Left, Up, Undo, Hint, Autoplay };

constexpr Command move_command(Direction direction) {
    return static_cast<Command>(direction);
}

constexpr std::optional<Direction> direction_of(Command command) {
    if (command > Command::Up) {
        return std::nullopt;
    }
    return static_cast<Direction>(command);
}

struct TimedCommand {
    int tick = 0;
    Command command = Command::Right;

    friend bool operator==(TimedCommand, TimedCommand) = default;
};

/// What a command did.
struct Outcome {
    enum class Kind : std::uint8_t { Nothing, Blocked, Moved, Undone, Won };

    Kind kind = Kind::Nothing;
    Point from;
    Direction direction = Direction::Right;

    bool moved() const { return kind != Kind::Nothing && kind != Kind::Blocked; }
    Point to() const { return moved() ? from + direction : from; }
};

}  // namespace catmaze
