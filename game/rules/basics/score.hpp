#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace catmaze {

/// The most help that a run has had.
enum class Aid : std::uint8_t { None, Hint, Autoplay };

/// As replays spell them.
inline constexpr std::array<std::string_view, 3> aid_names{"none", "hint", "autoplay"};

constexpr std::string_view name_of(Aid aid) {
    return aid_names[static_cast<std::size_t>(aid)];
}

struct Score {
    int steps = 0;
    int cost = 0;
    int best_cost = 0;
    int ticks = 0;
    Aid aid = Aid::None;

    friend bool operator==(const Score&, const Score&) = default;
};

/// Three for the best route unaided; two for the best route with a hint, or for one unaided
/// within 1.5 times its cost; one for any other finish; none for autoplay.
int stars_for(const Score& score);

/// More stars win, then the smaller detour, then the quicker pace.
bool beats(const Score& challenger, const Score& record);

}  // namespace catmaze
