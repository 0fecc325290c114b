#include "game/player/classic_progress.hpp"

namespace catmaze {

void ClassicProgress::keep(const SharedReplay& run) {
    const int level = level_of(run->source);
    reached = std::max(reached, level);
    set_unfinished(level, run);
}

void ClassicProgress::finish(const SharedReplay& win) {
    const int level = level_of(win->source);
    reached = std::max(reached, std::min(level + 1, highest_level));
    add_win(level, win);
}

const Prize* ClassicProgress::wrapped_present() const {
    for (const Prize& prize : all_prizes) {
        if (prize.is_present() && prize.level < reached &&
            !presents_opened.contains(std::string(prize.name))) {
            return &prize;
        }
    }
    return nullptr;
}

void ClassicProgress::add(const ClassicProgress& other) {
    add_runs(other);
    reached = std::max(reached, other.reached);
    kittens.insert(other.kittens.begin(), other.kittens.end());
    presents_opened.insert(other.presents_opened.begin(), other.presents_opened.end());
}

}  // namespace catmaze
