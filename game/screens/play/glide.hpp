#pragma once

#include <optional>
#include <vector>

#include "game/maze/board/board.hpp"
#include "game/view/turn_motion.hpp"

namespace catmaze {

/// The timing of something that shows a way again and again: it rests on the first place, glides
/// to the last, rests there, and is gone for a moment.
class Glide {
public:
    /// There must be two places or more.
    Glide(const Board& board, std::vector<Point> places);

    void tick() { age_ += 1; }
    int showings() const { return age_ / (ticks_to_the_end() + ticks_at_the_end + ticks_away); }
    Point end() const { return places_.back(); }
    int moves() const { return static_cast<int>(places_.size()) - 1; }

    /// Empty between two showings.
    std::optional<Figure> figure() const;
    /// Part of the way along, from 0 to 1.
    Figure figure_at(double fraction) const;
    IdleTime idle_time() const;

private:
    static constexpr int ticks_at_the_start = 40;
    static constexpr int ticks_at_the_end = 40;
    static constexpr int ticks_away = 50;

    int ticks_to_the_end() const { return ticks_at_the_start + ticks_of_gliding_; }
    int phase() const { return age_ % (ticks_to_the_end() + ticks_at_the_end + ticks_away); }

    const Board* board_;
    std::vector<Point> places_;
    int ticks_of_gliding_;
    int age_ = 0;
};

}  // namespace catmaze
