#include "game/screens/chase/chase_autosave.hpp"

namespace catmaze {

void ChaseAutosave::watch(const ChaseGame& game) {
    const ChaseScore before = std::exchange(saved_, game.score());
    const bool scored = saved_.points != before.points && saved_.aid == Aid::None;
    if (scored || saved_.aid != before.aid) {
        profile_.change(
            [replay = replay_of(game)](SaveData& data) { data.chase.unfinished = replay; },
            "chase");
    }
}

SharedChaseReplay ChaseAutosave::finish(const ChaseGame& game) {
    if (!finished_) {
        finished_ = replay_of(game);
        profile_.change([replay = finished_](SaveData& data) { data.chase.finish(replay); });
    }
    return finished_;
}

SharedChaseReplay ChaseAutosave::replay_of(const ChaseGame& game) const {
    return std::make_shared<const ChaseReplay>(
        record(game, profile_.settings().cat, engine::today()));
}

}  // namespace catmaze
