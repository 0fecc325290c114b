#include "game/player/top_scores.hpp"

namespace catmaze {

void TopScores::add(const SharedChaseReplay& game) {
    if (game->score.aid != Aid::None || game->score.points == 0 || place_of(game)) {
        return;
    }
    const auto is_worse = [&game](const SharedChaseReplay& other) {
        return other->score.points < game->score.points;
    };
    games_.insert(std::ranges::find_if(games_, is_worse), game);
    if (const std::vector<SharedChaseReplay> table = of(game->setup.style); table.size() > places) {
        std::erase(games_, table.back());
    }
}

std::vector<SharedChaseReplay> TopScores::of(ChaseStyle style) const {
    std::vector<SharedChaseReplay> table = games_;
    std::erase_if(table,
                  [style](const SharedChaseReplay& game) { return game->setup.style != style; });
    return table;
}

std::optional<int> TopScores::place_of(const SharedChaseReplay& game) const {
    const std::vector<SharedChaseReplay> table = of(game->setup.style);
    const auto found = std::ranges::find_if(
        table, [&game](const SharedChaseReplay& other) { return *other == *game; });
    return found == table.end() ? std::nullopt
                                : std::optional{static_cast<int>(found - table.begin()) + 1};
}

void TopScores::finish(const SharedChaseReplay& game) {
    add(game);
    // Another window may be in the middle of a game of its own.
    if (unfinished && unfinished->setup == game->setup) {
        unfinished = nullptr;
    }
}

}  // namespace catmaze
