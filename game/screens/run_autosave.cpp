#include "game/screens/run_autosave.hpp"

#include <fmt/core.h>

namespace catmaze {

SharedReplay record_for(const Profile& profile, const MazeSource& source) {
    if (source.classic_level) {
        return profile.classic().record_at(*source.classic_level);
    }
    return source.level_code() != nullptr ? profile.adventure().record_at(source.name()) : nullptr;
}

void RunAutosave::watch(const Run& run) {
    constexpr int ticks_between_saves = 12;
    ticks_since_save_ = std::min(ticks_since_save_ + 1, ticks_between_saves);
    if (has_unsaved(run) && (run.won() || ticks_since_save_ == ticks_between_saves)) {
        keep(run);
    }
}

void RunAutosave::keep(const Run& run) {
    const MazeSource& source = run.puzzle().source;
    if (!is_kept(source) || finished_) {
        return;
    }
    saved_commands_ = run.commands().size();
    ticks_since_save_ = 0;
    finished_ = run.won();

    const auto replay = std::make_shared<const Replay>(record(run, profile_.settings().cat));
    const auto file = [replay, won = finished_](auto& progress) {
        if (won) {
            progress.finish(replay);
        } else {
            progress.keep(replay);
        }
    };
    // A run in progress supersedes its earlier states. Nothing supersedes a win.
    const std::string topic =
        source.classic_level ? fmt::format("level {}", *source.classic_level) : source.name();
    const SharedReplay earlier = record_for(profile_, source);
    profile_.change(
        [file, classic = source.classic_level.has_value()](SaveData& data) {
            if (classic) {
                file(data.classic);
            } else {
                file(data.adventure);
            }
        },
        finished_ ? "" : topic);
    set_record_ = earlier && record_for(profile_, source) == replay;
}

}  // namespace catmaze
