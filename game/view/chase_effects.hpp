#pragma once

#include <span>
#include <vector>

#include "game/rules/chase/chase_game.hpp"
#include "game/view/maze_painter.hpp"

namespace catmaze {

/// The bursts and the rising numbers that mark what has just happened in Chase.
class ChaseEffects {
public:
    /// Call once a tick.
    void tick(std::span<const ChaseEvent> events);

    /// With `calm`, for reduced motion, each is a still sign instead.
    void draw(MazePainter& painter, bool calm, bool with_points, double between_ticks) const;

private:
    struct Effect {
        ChaseEvent event;
        int age = 0;
    };

    std::vector<Effect> effects_;
};

}  // namespace catmaze
