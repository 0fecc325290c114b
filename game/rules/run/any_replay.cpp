#include "game/rules/run/any_replay.hpp"

namespace catmaze {

std::optional<engine::Message> verify(const AnyReplay& replay, const Progress& progress) {
    if (const auto* const chase = std::get_if<SharedChaseReplay>(&replay)) {
        return find_fault(*chase);
    }
    const Replay& run = *std::get<SharedReplay>(replay);
    const std::optional<Puzzle> puzzle = prepare(run.source, progress);
    return puzzle ? find_fault(*puzzle, run) : engine::message("error.no_route");
}

}  // namespace catmaze
