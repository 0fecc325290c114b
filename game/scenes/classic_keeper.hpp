#pragma once

#include "game/files/profile.hpp"

namespace catmaze {

/// Saves a Classic run as it goes. Runs on other mazes never touch the progress.
class ClassicKeeper {
public:
    explicit ClassicKeeper(Profile& profile) : profile_(profile) {}

    /// Call once a tick. A walking cat is saved five times a second, and a win at once.
    void watch(const Run& run);

    /// Saves now, clock and all: for a new run, a pause or an exit.
    void keep(const Run& run);

    bool has_unsaved(const Run& run) const {
        return run.puzzle().origin.level && run.commands().size() != saved_commands_;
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
