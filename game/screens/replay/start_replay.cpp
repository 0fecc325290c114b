#include "game/screens/replay/start_replay.hpp"

#include "game/app/app_services.hpp"
#include "game/screens/dialogs/loading_screen.hpp"
#include "game/screens/replay/chase_replay_player.hpp"
#include "game/screens/replay/replay_screen.hpp"
#include "game/screens/replay/run_replay_player.hpp"

namespace catmaze {

Transition start_replay(AppServices& app, const go::Replay& replay) {
    if (const auto* const chase = std::get_if<SharedChaseReplay>(&replay.game)) {
        return Transition::push<ReplayScreen>(
            app, std::make_unique<ChaseReplayPlayer>(app.settings(), *chase));
    }
    const auto& run = std::get<SharedReplay>(replay.game);
    const auto begin = [&app, run](const Puzzle& puzzle) {
        return Transition::push<ReplayScreen>(
            app, std::make_unique<RunReplayPlayer>(app.settings(), puzzle, run));
    };
    return replay.ready ? begin(*replay.ready) : with_puzzle(app, run->source, begin);
}

}  // namespace catmaze
