#pragma once

#include "game/files/profile.hpp"

namespace catmaze {

/// Whether runs on this maze are saved: it is a level of Classic or Adventure, or a daily puzzle.
inline bool is_kept(const MazeSource& source) {
    return source.classic_level || source.level_code() != nullptr;
}

/// The best run so far on the same level. Null if there is none.
SharedReplay record_for(const Profile& profile, const MazeSource& source);

/// Saves a run as it goes, if it `is_kept`.
class RunAutosave {
public:
    explicit RunAutosave(Profile& profile) : profile_(profile) {}

    /// Call once a tick. A walking cat is saved five times a second, and a win at once.
    void watch(const Run& run);

    /// Saves now, clock and all: for a new run, a pause or an exit.
    void keep(const Run& run);

    bool has_unsaved(const Run& run) const {
        return is_kept(run.puzzle().source) && run.commands().size() != saved_commands_;
    }
    bool set_record() const { return set_record_; }

private:
    Profile& profile_;
    std::size_t saved_commands_ = 0;
    int ticks_since_save_ = 0;
    bool finished_ = false;
    bool set_record_ = false;
};

}  // namespace catmaze
