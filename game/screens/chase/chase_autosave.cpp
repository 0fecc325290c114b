#include "game/screens/chase/chase_autosave.hpp"

namespace catmaze {
namespace {

void enter(Profile& profile, const SharedChaseReplay& game) {
    profile.change([game](SaveData& data) {
        data.chase.add(game);
        // Another window may be in the middle of a game of its own.
        if (data.chase.unfinished && data.chase.unfinished->setup == game->setup) {
            data.chase.unfinished = nullptr;
        }
    });
}

}  // namespace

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
        enter(profile_, finished_);
    }
    return finished_;
}

SharedChaseReplay ChaseAutosave::replay_of(const ChaseGame& game) const {
    return std::make_shared<const ChaseReplay>(
        record(game, profile_.settings().cat, engine::today()));
}

bool recover_chase_score(Profile& profile) {
    const SharedChaseReplay game = profile.chase().unfinished;
    if (game) {
        enter(profile, game);
    }
    return game && profile.chase().place_of(game);
}

}  // namespace catmaze
