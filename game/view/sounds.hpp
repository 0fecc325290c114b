#pragma once

#include <array>
#include <cstdint>

#include "engine/platform/speaker.hpp"
#include "game/rules/turn_rules.hpp"

namespace catmaze {

enum class Sound : std::uint8_t {
    Step,
    OtherStep,
    Bump,
    Hint,
    Meow,
    Win,
    Click,
    Munch,
    Jingle,
    Creak,
    Slide,
    Pop,
    Bark
};

inline constexpr std::array all_sounds{Sound::Step,   Sound::OtherStep, Sound::Bump,  Sound::Hint,
                                       Sound::Meow,   Sound::Win,       Sound::Click, Sound::Munch,
                                       Sound::Jingle, Sound::Creak,     Sound::Slide, Sound::Pop,
                                       Sound::Bark};

/// The sound of what a turn did. `steps` makes the left and right paws differ.
std::optional<Sound> sound_of(const Outcome& outcome, const TurnRules& rules, int steps);

/// Makes a sound from sine waves. Each starts and ends in silence, so none clicks.
engine::Samples synthesise(Sound sound);

}  // namespace catmaze
