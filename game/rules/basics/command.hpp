#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/text/message.hpp"
#include "game/maze/board/way.hpp"

namespace catmaze {

/// All that can be done to a run, by a player, by autoplay or by a replay. `Hint` and `Autoplay`
/// only record that help was taken. The first six take the exit of that number.
enum class Command : std::uint8_t {
    Right,
    Down,
    Left,
    Up,
    FifthExit,
    SixthExit,
    Undo,
    Hint,
    Autoplay,
    Wait
};

/// As routes and replays spell them, in the order of `Command`.
inline constexpr std::string_view command_letters = "RDLUEFZHA.";

/// The commands that take a turn.
inline constexpr std::array all_turns{Command::Right, Command::Down, Command::Left, Command::Up,
                                      Command::Wait};

constexpr char letter_of(Command command) {
    return command_letters[static_cast<std::size_t>(command)];
}

constexpr Command move_command(Direction direction) {
    return static_cast<Command>(direction);
}

constexpr Command move_command(Exit exit) {
    return static_cast<Command>(exit);
}

constexpr std::optional<Exit> exit_of(Command command) {
    if (command > Command::SixthExit) {
        return std::nullopt;
    }
    return static_cast<Exit>(command);
}

/// For a maze of tiles.
constexpr std::optional<Direction> direction_of(Command command) {
    if (command > Command::Up) {
        return std::nullopt;
    }
    return static_cast<Direction>(command);
}

struct TimedCommand {
    int tick = 0;
    Command command = Command::Right;
    std::uint8_t player = 0;  ///< 1 for the second cat in Chase.

    friend bool operator==(TimedCommand, TimedCommand) = default;
};

/// A game keeps only the commands that its rules accept, at the times that they accept. This names
/// the first of `stated` that is not in `kept`.
std::optional<engine::Message> find_refused(const std::vector<TimedCommand>& stated,
                                            const std::vector<TimedCommand>& kept);

}  // namespace catmaze
