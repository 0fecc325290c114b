#pragma once

#include <optional>

#include "game/rules/run/run.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// A hand that shows a new player how to drag the cat along, until the cat has moved.
class GuidingHand {
public:
    void tick(bool reduced_motion);

    /// Where its fingertip is, in tiles. Empty between two drags.
    std::optional<Vec2> fingertip(const Run& run) const;

    IdleTime idle_time() const;

private:
    int age_ = 0;
    bool calm_ = false;
};

}  // namespace catmaze
