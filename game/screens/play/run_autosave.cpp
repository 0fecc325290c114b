#include "game/screens/play/run_autosave.hpp"

#include <utility>

#include <fmt/core.h>

namespace catmaze {

void RunAutosave::watch(const Run& run) {
    constexpr int ticks_between_saves = 12;
    ticks_since_save_ = std::min(ticks_since_save_ + 1, ticks_between_saves);
    if (has_unsaved(run) && (run.won() || ticks_since_save_ == ticks_between_saves)) {
        keep(run);
    }
}

void RunAutosave::keep(const Run& run) {
    const MazeSource& source = run.puzzle().source;
    if (!is_saved(run) || finished_) {
        return;
    }
    const bool is_first = !std::exchange(begun_, true);
    const bool moved = has_unsaved(run);
    saved_commands_ = run.commands().size();
    ticks_since_save_ = 0;
    finished_ = run.won();

    const auto replay = std::make_shared<const Replay>(record(run, profile_.settings().cat));
    const SharedReplay earlier = profile_.player().runs_on(source).record;
    if (finished_) {
        profile_.change_player([replay](Player& player) { player.finish(replay); });
    } else if (is_first) {
        profile_.change_player([replay](Player& player) { player.keep(replay); });
    } else {
        // A run in progress supersedes its earlier states. Nothing supersedes a win.
        const std::string topic =
            fmt::format("{} {} {}", source.name(), source.classic_level.value_or(0), moved);
        profile_.change_player([replay, moved](Player& player) { player.carry_on(replay, moved); },
                               topic);
    }
    set_record_ = earlier && profile_.player().runs_on(source).record == replay;
}

}  // namespace catmaze
