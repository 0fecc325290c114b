#include "game/screens/play/glide.hpp"

#include <algorithm>

#include "engine/core/easing.hpp"

namespace catmaze {

Glide::Glide(const Board& board, std::vector<Point> places)
    : board_(&board),
      places_(std::move(places)),
      ticks_of_gliding_(std::clamp(14 * moves(), 66, 180)) {}

std::optional<Figure> Glide::figure() const {
    if (phase() >= ticks_to_the_end() + ticks_at_the_end) {
        return std::nullopt;
    }
    return figure_at(engine::progress(phase(), ticks_at_the_start, ticks_of_gliding_));
}

Figure Glide::figure_at(double fraction) const {
    constexpr int ticks_a_frame = 6;
    const double done = moves() * fraction;
    const int move = std::min(engine::floor_to_int(done), moves() - 1);
    const Point from = places_[move];
    const Point to = places_[move + 1];
    const bool is_moving = fraction > 0 && fraction < 1;
    return {board_->between(from, to, done - move),
            {engine::nearest_direction(board_->centre(to) - board_->centre(from)),
             is_moving ? age_ / ticks_a_frame % 2 : 0}};
}

IdleTime Glide::idle_time() const {
    constexpr int ticks_a_stride = 2;
    const int gone = ticks_to_the_end() + ticks_at_the_end;
    if (phase() < ticks_at_the_start) {
        return IdleTime::for_ticks(ticks_at_the_start - phase());
    }
    if (phase() < ticks_to_the_end()) {
        return IdleTime::for_ticks(ticks_a_stride - age_ % ticks_a_stride);
    }
    return IdleTime::for_ticks((phase() < gone ? gone : gone + ticks_away) - phase());
}

}  // namespace catmaze
