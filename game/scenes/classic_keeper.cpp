#include "game/scenes/classic_keeper.hpp"

#include <fmt/core.h>

namespace catmaze {

void ClassicKeeper::watch(const Run& run) {
    constexpr int ticks_between_saves = 12;
    ticks_since_save_ = std::min(ticks_since_save_ + 1, ticks_between_saves);
    if (has_unsaved(run) && (run.won() || ticks_since_save_ == ticks_between_saves)) {
        keep(run);
    }
}

void ClassicKeeper::keep(const Run& run) {
    const std::optional<int> level = run.puzzle().origin.level;
    if (!level || finished_) {
        return;
    }
    saved_commands_ = run.commands().size();
    ticks_since_save_ = 0;

    const auto replay = std::make_shared<const Replay>(record(run, profile_.settings().cat));
    if (run.won()) {
        finished_ = true;
        const ClassicProgress& before = profile_.classic();
        set_record_ = before.record_at(*level) && before.would_be_record(*replay);
        profile_.change([replay](SaveData& data) { data.classic.finish(replay); });
    } else {
        profile_.change([replay](SaveData& data) { data.classic.keep(replay); },
                        fmt::format("level {}", *level));
    }
}

}  // namespace catmaze
