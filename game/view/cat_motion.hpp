#pragma once

#include "game/rules/command.hpp"
#include "game/view/creatures.hpp"

namespace catmaze {

/// How the cat looks while it gets to where the rules already have it.
class CatMotion {
public:
    explicit CatMotion(Point place) : from_(place), to_(place) {}

    /// Slides over `ticks`, or squashes against a wall. A squash holds up no later move.
    void begin(const Outcome& outcome, double ticks);

    /// Shortens what is left of the slide, as if it had been given `ticks`.
    void hurry(double ticks);
    void tick();

    bool sliding() const { return slid_ < 1; }
    Point destination() const { return to_; }

    /// The middle of the cat, in tiles.
    Vec2 centre(double between_ticks) const;
    CatPose pose(double between_ticks) const;
    Rest rest() const;

private:
    double slid(double between_ticks) const;
    double squash() const;

    Point from_;
    Point to_;
    double slid_ = 1;  ///< The part of the slide that is done. It may run a little over.
    double pace_ = 1;  ///< How much of a slide is done in a tick.
    int slides_ = 0;
    int still_ticks_ = 0;
    bool squashed_ = false;
    bool won_ = false;
    std::optional<Direction> facing_;
};

}  // namespace catmaze
