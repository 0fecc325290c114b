#pragma once

#include <array>
#include <cstdint>

#include "engine/platform/speaker.hpp"

namespace catmaze {

enum class Sound : std::uint8_t { Step, OtherStep, Bump, Hint, Meow, Win, Click };

inline constexpr std::array all_sounds{Sound::Step, Sound::OtherStep, Sound::Bump, Sound::Hint,
                                       Sound::Meow, Sound::Win,       Sound::Click};

/// Makes a sound from sine waves. Each starts and ends in silence, so none clicks.
engine::Samples synthesise(Sound sound);

}  // namespace catmaze
