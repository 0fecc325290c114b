#pragma once

#include <optional>

#include "game/player/adventure_progress.hpp"

namespace catmaze {

/// Something that a win in Adventure has just achieved.
struct Milestone {
    enum class Kind : std::uint8_t { WorldOpened, WorldFinished, AllFinished };

    Kind kind;
    World world;

    friend bool operator==(Milestone, Milestone) = default;
};

/// The greatest, if there are several.
std::optional<Milestone> milestone_between(const AdventureProgress& before,
                                           const AdventureProgress& after);

}  // namespace catmaze
