#pragma once

#include "game/app/profile.hpp"

namespace catmaze {

/// Saves a run as it goes, if its campaign is one that is saved.
class RunAutosave {
public:
    explicit RunAutosave(Profile& profile) : profile_(profile) {}

    /// Call once a tick. A walking cat is saved five times a second, and a win at once.
    void watch(const Run& run);

    /// Saves now, clock and all: for a new run, a pause or an exit.
    void keep(const Run& run);

    bool has_unsaved(const Run& run) const {
        return is_saved(run) && run.commands().size() != saved_commands_;
    }
    bool set_record() const { return set_record_; }

private:
    static bool is_saved(const Run& run) {
        return run.puzzle().campaign().saved_in != SaveSection::None;
    }

    Profile& profile_;
    std::size_t saved_commands_ = 0;
    int ticks_since_save_ = 0;
    bool begun_ = false;
    bool finished_ = false;
    bool set_record_ = false;
};

}  // namespace catmaze
