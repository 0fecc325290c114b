#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace catmaze {

/// The kinds of dog. Adventure's is the hound.
enum class Breed : std::uint8_t { Hound, Poodle, Bulldog };

inline constexpr std::array all_breeds{Breed::Hound, Breed::Poodle, Breed::Bulldog};

constexpr std::string_view name_of(Breed breed) {
    constexpr std::array names{"hound", "poodle", "bulldog"};
    return names[static_cast<std::size_t>(breed)];
}

}  // namespace catmaze
