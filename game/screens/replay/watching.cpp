#include "game/screens/replay/watching.hpp"

#include "game/files/replay/replay_file.hpp"
#include "game/screens/labels.hpp"
#include "game/screens/loading_screen.hpp"
#include "game/screens/replay/chase_replay_player.hpp"
#include "game/screens/replay/replay_screen.hpp"
#include "game/screens/replay/run_replay_player.hpp"

namespace catmaze {

Transition watch(AppServices& app, const AnyReplay& replay) {
    if (const auto* const chase = std::get_if<SharedChaseReplay>(&replay)) {
        return Transition::push<ReplayScreen>(app,
                                              std::make_unique<ChaseReplayPlayer>(app, *chase));
    }
    const auto& run = std::get<SharedReplay>(replay);
    return with_puzzle(app, run->source,
                       [&app, run](const Puzzle& puzzle) { return watch(app, puzzle, run); });
}

Transition watch(AppServices& app, const Puzzle& puzzle, const SharedReplay& replay) {
    return Transition::push<ReplayScreen>(app,
                                          std::make_unique<RunReplayPlayer>(app, puzzle, replay));
}

Transition save_replay(AppServices& app, const AnyReplay& replay) {
    const auto* const chase = std::get_if<SharedChaseReplay>(&replay);
    const std::string stem = chase != nullptr
                                 ? to_string((*chase)->setup.code)
                                 : file_stem(std::get<SharedReplay>(replay)->source.name());
    app.save_file("replays", stem, "json",
                  std::visit([](const auto& game) { return write_replay(*game); }, replay));
    return Transition::stay();
}

}  // namespace catmaze
