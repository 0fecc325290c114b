#pragma once

#include <cstdint>

#include "engine/platform/speaker.hpp"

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
    Bark,
    Squeak,
    Combo,
    Whoosh,
    Tick,
    Yowl,
    Purr,
    Mew,
    Found,
    Prize
};

inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::Prize) + 1;

/// Makes a sound from sine waves. Each starts and ends in silence, so none clicks.
engine::Samples synthesise(Sound sound);

}  // namespace catmaze
