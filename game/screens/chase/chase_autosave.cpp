#include "game/screens/chase/chase_autosave.hpp"

namespace catmaze {

void ChaseAutosave::watch(const ChaseGame& game) {
    const ChaseScore before = std::exchange(saved_, game.score());
    const bool scored = saved_.points != before.points && saved_.aid == Aid::None;
    if (scored || saved_.aid != before.aid) {
        profile_.change([entry = TopScore{replay_of(game), profile_.player().id}](
                            SaveData& data) { data.chase.unfinished = entry; },
                        "chase");
    }
}

SharedChaseReplay ChaseAutosave::finish(const ChaseGame& game) {
    if (!finished_) {
        finished_ = replay_of(game);
        profile_.change([entry = TopScore{finished_, profile_.player().id}](SaveData& data) {
            data.chase.finish(entry);
        });
    }
    return finished_;
}

SharedChaseReplay ChaseAutosave::replay_of(const ChaseGame& game) const {
    return std::make_shared<const ChaseReplay>(
        record(game, profile_.settings().cat, engine::today(), profile_.settings().second_cat()));
}

}  // namespace catmaze
