#include "game/rules/classic_progress.hpp"

namespace catmaze {
namespace {

SharedReplay replay_at(const std::map<int, SharedReplay>& replays, int level) {
    const auto found = replays.find(level);
    return found == replays.end() ? nullptr : found->second;
}

}  // namespace

int ClassicProgress::stars_at(int at_level) const {
    const SharedReplay best = record_at(at_level);
    return best ? stars_for(best->score) : 0;
}

int ClassicProgress::total_stars() const {
    int total = 0;
    for (const auto& [number, best] : records) {
        total += stars_for(best->score);
    }
    return total;
}

SharedReplay ClassicProgress::unfinished_at(int at_level) const {
    return replay_at(unfinished, at_level);
}

SharedReplay ClassicProgress::record_at(int at_level) const {
    return replay_at(records, at_level);
}

void ClassicProgress::keep(const SharedReplay& run) {
    level = run->origin.level.value();
    reached = std::max(reached, level);
    unfinished[level] = run;
}

void ClassicProgress::finish(const SharedReplay& win) {
    const int won = win->origin.level.value();
    if (would_be_record(*win)) {
        records[won] = win;
    }
    unfinished.erase(won);
    level = std::min(won + 1, highest_level);
    reached = std::max(reached, level);
}

bool ClassicProgress::would_be_record(const Replay& win) const {
    if (!win.origin.level || win.score.aid == Aid::Autoplay) {
        return false;
    }
    const SharedReplay best = record_at(*win.origin.level);
    return !best || beats(win.score, best->score);
}

}  // namespace catmaze
