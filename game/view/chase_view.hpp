#pragma once

#include <array>

#include "game/rules/basics/cat.hpp"
#include "game/rules/basics/prizes.hpp"
#include "game/view/art/scene_style.hpp"
#include "game/view/chase_effects.hpp"
#include "game/view/chase_transpose.hpp"

namespace catmaze {

/// Draws a game of Chase: the maze and creatures of the other modes, between ticks, with effects.
class ChaseView {
public:
    struct Options {
        std::array<DressedCat, 2> cats;
        bool routes = false;
        bool calm = false;  ///< For reduced motion: nothing blinks, pulses or flies.
        bool with_points = true;
        std::optional<Point> target;  ///< Where a click has sent the cat.
    };

    explicit ChaseView(const ChaseGame& game, Transpose transpose = {});

    Transpose transpose() const { return transpose_; }

    /// Call after each tick of the game, with its events.
    void follow(const ChaseGame& game, std::span<const ChaseEvent> events);

    void draw(Canvas& canvas, const View& view, double density, const ChaseGame& game,
              const Options& options, double between_ticks) const;

    /// Where a creature was on the last tick, and where it is, as the screen has them.
    struct Trace {
        Vec2 before;
        Vec2 now;

        bool moving() const { return before != now; }
        Vec2 at(double between_ticks) const { return lerp(before, now, between_ticks); }
    };

private:
    Transpose transpose_;
    std::vector<Trace> cats_;
    std::vector<Trace> mice_;
    std::vector<Trace> dogs_;
    ChaseEffects effects_;
};

/// The waves pass through the lands of Classic's road.
const SceneStyle& style_of(const ChaseGame& game);

/// Of a dog's collar, and of its route.
Color color_of(Breed breed);

}  // namespace catmaze
