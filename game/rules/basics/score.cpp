#include "game/rules/basics/score.hpp"

#include <algorithm>

namespace catmaze {

int Leeway::limit_for_three_stars(int best_cost) const {
    // A damaged save may claim any cost, and the sums must not overflow.
    constexpr int most = 1'000'000'000;
    const std::int64_t extra =
        std::max<std::int64_t>(steps, std::int64_t{best_cost} * percent / 100);
    return static_cast<int>(std::min<std::int64_t>(best_cost + extra, most));
}

int stars_for(const Score& score, Leeway leeway) {
    const bool is_best = score.cost <= leeway.limit_for_three_stars(score.best_cost);
    const bool is_near = score.cost <= leeway.limit_for_two_stars(score.best_cost);
    if (score.aid == Aid::Autoplay) {
        return 0;
    }
    if (score.found_everything()) {
        return 3;
    }
    const bool found_most = 2 * std::int64_t{score.found} > score.hidden;
    if (score.aid == Aid::Hint) {
        return is_best || found_most ? 2 : 1;
    }
    if (is_best) {
        return 3;
    }
    return is_near || found_most ? 2 : 1;
}

}  // namespace catmaze
