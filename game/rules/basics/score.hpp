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
    int found = 0;
    int hidden = 0;

    bool found_everything() const { return hidden > 0 && found == hidden; }

    friend bool operator==(const Score&, const Score&) = default;
};

/// How far over the best cost a route may go and still count as the best: the larger of these.
struct Leeway {
    int percent = 0;
    int steps = 0;

    int limit_for_three_stars(int best_cost) const;
    int limit_for_two_stars(int best_cost) const {
        return limit_for_three_stars(best_cost) + best_cost / 2;
    }
};

/// Three for the best route unaided, or for finding everything. Two for the best route with a hint,
/// for one unaided that is longer by half the best, or for finding most things. One for any other
/// finish, and none for autoplay.
int stars_for(const Score& score, Leeway leeway);

}  // namespace catmaze
