#pragma once

#include <array>

#include "game/rules/basics/side.hpp"
#include "game/rules/run/maze_form.hpp"

namespace catmaze {

/// Who steers a cat in a race.
enum class Racer : std::uint8_t { Person, SlowComputer, SteadyComputer, FastComputer };

/// In tiles a second, in the order of `Racer`. The computer never takes a wrong turn.
inline constexpr std::array computer_speeds{0, 2, 4, 6};

/// In cells.
inline constexpr std::array race_sizes{Size{8, 5}, Size{12, 7}, Size{17, 10}};

/// Best of five.
inline constexpr int rounds_to_win_a_race = 3;

struct RaceSetup {
    std::array<Racer, 2> racers{Racer::Person, Racer::Person};
    MazeForm form;
    int size = 0;  ///< In `race_sizes`.

    Racer& on(Side side) { return racers[static_cast<std::size_t>(side)]; }
    Racer on(Side side) const { return racers[static_cast<std::size_t>(side)]; }
    bool has_two_people() const { return racers[0] == Racer::Person && racers[1] == Racer::Person; }

    friend bool operator==(const RaceSetup&, const RaceSetup&) = default;
};

}  // namespace catmaze
