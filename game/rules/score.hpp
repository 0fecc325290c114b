#pragma once

#include <cstdint>

namespace catmaze {

/// The most help that a run has had. Undo counts as a hint, except in a level.
enum class Aid : std::uint8_t { None, Hint, Autoplay };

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
