#include "game/rules/run/any_replay.hpp"

namespace catmaze {

Verification verify(const AnyReplay& replay, const Progress& progress) {
    if (const auto* const chase = std::get_if<SharedChaseReplay>(&replay)) {
        return {find_fault(*chase), replay};
    }
    const Replay& run = *std::get<SharedReplay>(replay);
    const std::optional<Puzzle> puzzle = prepare(run.source, progress);
    if (!puzzle) {
        return {engine::message("error.no_route"), replay};
    }
    return {find_fault(*puzzle, run),
            std::make_shared<const Replay>(record(resume(*puzzle, run), run.cat))};
}

}  // namespace catmaze
