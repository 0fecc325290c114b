#pragma once

#include <map>

#include "game/rules/run/replay.hpp"

namespace catmaze {

/// The runs that a mode keeps. Each level has its own run in progress, so going back to one loses
/// nothing, and its own record.
template <class Level>
struct LevelRecords {
    using Runs = std::map<Level, SharedReplay>;

    Runs unfinished;
    Runs records;

    /// Both are null when the level has none.
    SharedReplay unfinished_at(const Level& level) const { return run_at(unfinished, level); }
    SharedReplay record_at(const Level& level) const { return run_at(records, level); }

    int stars_at(const Level& level) const {
        const SharedReplay best = record_at(level);
        return best ? stars_for(*best) : 0;
    }

    int total_stars() const {
        int total = 0;
        for (const auto& [level, best] : records) {
            total += stars_for(*best);
        }
        return total;
    }

protected:
    /// Of two runs on a level, it keeps the better record and the longer unfinished run.
    void add_runs(const LevelRecords& other) {
        for (const auto& [level, run] : other.records) {
            add_record(level, run);
        }
        for (const auto& [level, run] : other.unfinished) {
            const SharedReplay own = unfinished_at(level);
            if (!own || own->commands.size() < run->commands.size()) {
                unfinished[level] = run;
            }
        }
    }

    void add_win(const Level& level, const SharedReplay& win) {
        add_record(level, win);
        unfinished.erase(level);
    }

private:
    /// A win by autoplay sets no record.
    void add_record(const Level& level, const SharedReplay& win) {
        const SharedReplay best = record_at(level);
        if (win->score.aid != Aid::Autoplay && (!best || beats(*win, *best))) {
            records[level] = win;
        }
    }

    static SharedReplay run_at(const Runs& runs, const Level& level) {
        const auto found = runs.find(level);
        return found == runs.end() ? nullptr : found->second;
    }
};

}  // namespace catmaze
