#include "game/player/top_scores.hpp"

#include <algorithm>

namespace catmaze {

bool TopScores::insert(const TopScore& entry) {
    const ChaseScore& score = entry.game->score;
    if (score.aid != Aid::None || score.points == 0 || place_of(entry.game)) {
        return false;
    }
    const auto is_worse = [&score](const TopScore& other) {
        return other.game->score.points < score.points;
    };
    entries_.insert(std::ranges::find_if(entries_, is_worse), entry);
    return true;
}

void TopScores::add(const TopScore& entry) {
    if (!insert(entry)) {
        return;
    }
    if (const std::vector<TopScore> table = of(entry.game->setup.style); table.size() > places) {
        const SharedChaseReplay& out =
            place_of(entry.game) > places ? entry.game : table.back().game;
        entries_.erase(std::ranges::find(entries_, out, &TopScore::game));
    }
}

void TopScores::finish(const TopScore& entry) {
    add(entry);
    // Another window may be in the middle of a game of its own.
    if (unfinished && unfinished->game->setup == entry.game->setup) {
        unfinished.reset();
    }
}

void TopScores::adopt(const TopScores& other, PlayerId their_id, PlayerId id) {
    std::vector<TopScore> offered = other.entries_;
    if (other.unfinished) {
        offered.push_back(*other.unfinished);
    }
    for (const TopScore& entry : offered) {
        if (entry.player == their_id) {
            insert({entry.game, id});
        }
    }
}

bool TopScores::has_game_of(PlayerId player) const {
    return std::ranges::count(entries_, player, &TopScore::player) > 0 ||
           (unfinished && unfinished->player == player);
}

std::vector<TopScore> TopScores::of(ChaseStyle style) const {
    std::vector<TopScore> table = entries_;
    std::erase_if(table,
                  [style](const TopScore& entry) { return entry.game->setup.style != style; });
    return table;
}

std::optional<int> TopScores::place_of(const SharedChaseReplay& game) const {
    const std::vector<TopScore> table = of(game->setup.style);
    const auto found = std::ranges::find_if(
        table, [&game](const TopScore& other) { return *other.game == *game; });
    return found == table.end() ? std::nullopt
                                : std::optional{static_cast<int>(found - table.begin()) + 1};
}

}  // namespace catmaze
