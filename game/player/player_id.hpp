#pragma once

#include <cstdint>

namespace catmaze {

/// Tells the players of one save apart, whatever they are called.
enum class PlayerId : std::int32_t {
    First = 1,
    Nobody = 2'000'000'000,  ///< The highest, for a score whose player is not known.
};

/// An id that is most unlikely to be that of a player whom another window is adding.
constexpr PlayerId id_drawn_from(std::uint64_t number) {
    return static_cast<PlayerId>(2 + number % 1'000'000'000);
}

}  // namespace catmaze
