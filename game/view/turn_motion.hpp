#pragma once

#include "game/maze/board/board.hpp"
#include "game/rules/basics/position.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

/// A creature as it is in one frame.
struct Figure {
    Vec2 centre;  ///< In tiles.
    Pose pose;
    double opacity = 1;
};

/// What happens where the cat finds something.
struct Surprise {
    static constexpr int length = 56;

    Point place;
    Find what;
    int ticks = 0;  ///< 0 until the cat gets there.
};

/// How the creatures look while they get to where the rules already have them.
class TurnMotion {
public:
    TurnMotion(const Board& board, const Position& position)
        : board_(&board), turn_(Outcome::at(position)), behind_{position.cat, position.cat} {}

    /// Slides over `ticks`, or squashes against a wall. A squash holds up no later move.
    void begin(const Outcome& outcome, double ticks);

    /// Shortens what is left of the slide, as if it had been given `ticks`.
    void hurry(double ticks);
    void tick();

    /// Lets the cat pounce, sniff and wash, and the mouse get away.
    void set_lively(bool lively) { lively_ = lively; }

    /// The cat wakes up and purrs, unless it is walking.
    void stroke();

    /// Whether the catch and the mouse's escape have been shown to their end.
    bool has_shown_the_catch() const;

    bool sliding() const { return slid_ < 1; }

    /// The position that is on show: a fish is there until the cat has reached it.
    const Position& shown() const { return sliding() ? turn_.before : turn_.after; }

    /// The places that the cat is between. Both are the same when it stands still.
    std::array<Point, 2> ends() const {
        return {sliding() ? turn_.from() : turn_.after.cat, turn_.after.cat};
    }
    /// The middle of the cat, in tiles.
    Vec2 centre(double between_ticks) const;
    Pose pose(double between_ticks) const;
    Figure mouse(double between_ticks) const;
    std::optional<Figure> dog(double between_ticks) const;
    /// A kitten that keeps one step behind the cat.
    Figure follower(double between_ticks) const;
    const std::optional<Surprise>& surprise() const { return surprise_; }
    bool lively() const { return lively_; }
    IdleTime idle_time() const;

private:
    /// After so many ticks of standing still.
    Pose resting_pose(int ticks) const;
    Figure escaping_mouse(double ticks) const;
    bool pounces() const { return lively_ && turn_.after.won(); }

    /// A bridge raises the cat a little.
    Vec2 lift_at(Point place) const;
    double slid(double between_ticks) const;
    double squash() const;

    const Board* board_;
    Outcome turn_;
    std::array<Point, 2> behind_;  ///< The ends of the follower's step.
    std::optional<Surprise> surprise_;
    double slid_ = 1;  ///< The part of the slide that is done. It may run a little over.
    double pace_ = 1;  ///< How much of a slide is done in a tick.
    int slides_ = 0;
    int still_ticks_ = 0;
    bool lively_ = false;
    bool stroked_ = false;
    std::optional<Direction> facing_;
    Direction mouse_facing_ = Direction::Left;
};

}  // namespace catmaze
