#include "game/player/classic_progress.hpp"

namespace catmaze {

void ClassicProgress::keep(const SharedReplay& run) {
    level = run->source.classic_level.value();
    reached = std::max(reached, level);
    unfinished[level] = run;
}

void ClassicProgress::finish(const SharedReplay& win) {
    const int won = win->source.classic_level.value();
    add_win(won, win);
    level = std::min(won + 1, highest_level);
    reached = std::max(reached, level);
}

void ClassicProgress::add(const ClassicProgress& other) {
    add_runs(other);
    level = std::max(level, other.level);
    reached = std::max(reached, other.reached);
}

}  // namespace catmaze
