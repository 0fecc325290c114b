#include "game/player/milestone.hpp"

#include <algorithm>

namespace catmaze {

std::optional<Milestone> milestone_between(const AdventureProgress& before,
                                           const AdventureProgress& after) {
    const auto is_finished = [&after](World world) {
        return after.wins_in(world) == levels_a_world;
    };
    for (const World world : all_worlds) {
        if (is_finished(world) && before.wins_in(world) < levels_a_world) {
            return Milestone{std::ranges::all_of(all_worlds, is_finished)
                                 ? Milestone::Kind::AllFinished
                                 : Milestone::Kind::WorldFinished,
                             world};
        }
    }
    for (const World world : all_worlds) {
        // A world's first level can also be opened by winning it, from its code.
        const AdventureLevel first{world, 1};
        if (after.is_open(first) && !before.is_open(first) && !after.has_won(first)) {
            return Milestone{Milestone::Kind::WorldOpened, world};
        }
    }
    return std::nullopt;
}

}  // namespace catmaze
