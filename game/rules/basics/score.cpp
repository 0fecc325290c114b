#include "game/rules/basics/score.hpp"

#include <tuple>

namespace catmaze {

int stars_for(const Score& score) {
    const bool is_best = score.cost == score.best_cost;
    const bool is_near = 2 * std::int64_t{score.cost} <= 3 * std::int64_t{score.best_cost};
    if (score.aid == Aid::Autoplay) {
        return 0;
    }
    if (score.aid == Aid::Hint) {
        return is_best ? 2 : 1;
    }
    if (is_best) {
        return 3;
    }
    return is_near ? 2 : 1;
}

bool beats(const Score& challenger, const Score& record) {
    // The two may be on different mazes, so each is measured against its own best route.
    // Multiplying by the other's compares those ratios exactly.
    const auto rank = [](const Score& score, std::int64_t other_best) {
        return std::tuple{-stars_for(score), score.cost * other_best, score.ticks * other_best};
    };
    return rank(challenger, record.best_cost) < rank(record, challenger.best_cost);
}

}  // namespace catmaze
