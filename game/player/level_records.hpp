#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "game/rules/run/replay.hpp"

namespace catmaze {

/// Whether `run` is `start`, or has gone on from it.
inline bool continues(const Replay& run, const Replay& start) {
    return run.source.name() == start.source.name() &&
           run.commands.size() >= start.commands.size() &&
           std::equal(start.commands.begin(), start.commands.end(), run.commands.begin());
}

/// The runs that a mode keeps. Each level has its own run in progress, so going back to one loses
/// nothing, and its own record.
template <class Level>
struct LevelRecords {
    using Runs = std::map<Level, SharedReplay>;

    Runs unfinished;
    Runs records;
    /// Unfinished runs from another device, each of which waits until its level has no other.
    std::multimap<Level, SharedReplay> waiting;
    /// Runs that this device cannot play, such as a browser on a large maze. Each is the name of
    /// its list and its JSON, and is only carried along.
    std::set<std::pair<std::string, std::string>> unplayable;

    // These are null when the level has none.
    SharedReplay record_at(const Level& level) const { return run_at(records, level); }
    SharedReplay last_played_at(const Level& level) const { return run_at(unfinished, level); }
    SharedReplay unfinished_at(const Level& level) const {
        return unfinished.contains(level) ? last_played_at(level) : run_at(waiting, level);
    }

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

    /// Whether a cat has taken a step in any run.
    bool has_moves() const {
        const auto has_moved = [](const auto& entry) { return !entry.second->commands.empty(); };
        return !records.empty() || !waiting.empty() || !unplayable.empty() ||
               std::ranges::any_of(unfinished, has_moved);
    }

    /// Keeps the better of two records. A win by autoplay sets none.
    void add_record(const Level& level, const SharedReplay& win) {
        const SharedReplay best = record_at(level);
        if (win->score.aid != Aid::Autoplay && (!best || beats(*win, *best))) {
            records[level] = win;
        }
    }

protected:
    void add_runs(const LevelRecords& other) {
        for (const auto& [level, run] : other.records) {
            add_record(level, run);
        }
        for (const auto& [level, run] : other.unfinished) {
            add_unfinished(level, run);
        }
        for (const auto& [level, run] : other.waiting) {
            add_unfinished(level, run);
        }
        unplayable.insert(other.unplayable.begin(), other.unplayable.end());
    }

    void set_unfinished(const Level& level, const SharedReplay& run) {
        drop_earlier_states(level, *run);
        unfinished[level] = run;
    }

    void add_win(const Level& level, const SharedReplay& win) {
        add_record(level, win);
        drop_earlier_states(level, *win);
        unfinished.erase(level);
    }

private:
    void add_unfinished(const Level& level, const SharedReplay& run) {
        if (holds(unfinished, level, *run) || holds(waiting, level, *run) ||
            holds(records, level, *run)) {
            return;
        }
        const SharedReplay own = last_played_at(level);
        if (!own || own->commands.empty() || continues(*run, *own)) {
            set_unfinished(level, run);
        } else {
            drop_earlier_states(level, *run);
            waiting.emplace(level, run);
        }
    }

    void drop_earlier_states(const Level& level, const Replay& run) {
        std::erase_if(waiting, [&](const auto& entry) {
            return entry.first == level && continues(run, *entry.second);
        });
    }

    /// Whether one of the level's runs has all the moves of this one.
    static bool holds(const auto& runs, const Level& level, const Replay& run) {
        return std::any_of(runs.lower_bound(level), runs.upper_bound(level), [&](const auto& own) {
            return run.commands.empty() || continues(*own.second, run);
        });
    }

    static SharedReplay run_at(const auto& runs, const Level& level) {
        return runs.contains(level) ? runs.lower_bound(level)->second : nullptr;
    }
};

}  // namespace catmaze
