#include "game/scenes/replay/watching.hpp"

#include "game/files/replay_file.hpp"
#include "game/scenes/labels.hpp"
#include "game/scenes/loading_scene.hpp"
#include "game/scenes/replay/chase_reel.hpp"
#include "game/scenes/replay/replay_scene.hpp"
#include "game/scenes/replay/run_reel.hpp"

namespace catmaze {

Transition watch(Shell& shell, const AnyReplay& replay) {
    if (const auto* const chase = std::get_if<SharedChaseReplay>(&replay)) {
        return Transition::push<ReplayScene>(shell, std::make_unique<ChaseReel>(shell, *chase));
    }
    const auto& run = std::get<SharedReplay>(replay);
    return with_puzzle(shell, run->origin,
                       [&shell, run](const Puzzle& puzzle) { return watch(shell, puzzle, run); });
}

Transition watch(Shell& shell, const Puzzle& puzzle, const SharedReplay& replay) {
    return Transition::push<ReplayScene>(shell, std::make_unique<RunReel>(shell, puzzle, replay));
}

Transition save_replay(Shell& shell, const AnyReplay& replay) {
    const auto* const chase = std::get_if<SharedChaseReplay>(&replay);
    const std::string stem = chase != nullptr
                                 ? to_string((*chase)->setup.code)
                                 : file_stem(std::get<SharedReplay>(replay)->origin.name());
    shell.save_file("replays", stem, "json",
                    std::visit([](const auto& game) { return write_replay(*game); }, replay));
    return Transition::stay();
}

}  // namespace catmaze
