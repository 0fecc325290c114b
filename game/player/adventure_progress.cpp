#include "game/player/adventure_progress.hpp"

namespace catmaze {

int AdventureProgress::wins_in(World world) const {
    int wins = 0;
    for (int number = 1; number <= levels_a_world; ++number) {
        wins += has_won(AdventureLevel{world, number}) ? 1 : 0;
    }
    return wins;
}

bool AdventureProgress::is_open(AdventureLevel level) const {
    if (has_won(level) || level == AdventureLevel{}) {
        return true;
    }
    if (level.number > 1) {
        return has_won(AdventureLevel{level.world, level.number - 1});
    }
    const World before = all_worlds[static_cast<std::size_t>(level.world) - 1];
    return wins_in(before) >= wins_to_open_a_world ||
           has_won(AdventureLevel{before, levels_a_world});
}

AdventureLevel AdventureProgress::next_to_play() const {
    const std::vector<AdventureLevel> levels = all_levels();
    const auto next = std::ranges::find_if(
        levels, [this](AdventureLevel level) { return is_open(level) && !has_won(level); });
    return next == levels.end() ? levels.back() : *next;
}

void AdventureProgress::keep(const SharedReplay& run) {
    if (run->commands.empty()) {
        unfinished.erase(run->source.name());
    } else {
        set_unfinished(run->source.name(), run);
    }
}

void AdventureProgress::finish(const SharedReplay& win) {
    add_win(win->source.name(), win);
    won.insert(win->source.name());
}

void AdventureProgress::add(const AdventureProgress& other) {
    add_runs(other);
    won.insert(other.won.begin(), other.won.end());
    pieces_shown.insert(other.pieces_shown.begin(), other.pieces_shown.end());
}

}  // namespace catmaze
