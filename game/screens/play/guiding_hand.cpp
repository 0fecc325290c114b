#include "game/screens/play/guiding_hand.hpp"

#include <algorithm>
#include <vector>

#include "engine/core/easing.hpp"

namespace catmaze {
namespace {

constexpr int ticks_on_the_cat = 40;
constexpr int ticks_of_a_drag = 66;
constexpr int ticks_in_sight = 140;
constexpr int ticks_of_a_showing = 190;
constexpr int ticks_a_stride = 2;

}  // namespace

void GuidingHand::tick(bool reduced_motion) {
    calm_ = reduced_motion;
    age_ = calm_ ? ticks_on_the_cat + ticks_of_a_drag / 2 : (age_ + 1) % ticks_of_a_showing;
}

std::optional<Vec2> GuidingHand::fingertip(const Run& run) const {
    constexpr int moves_shown = 4;
    const std::vector<Point> route =
        places_along(run.board(), *run.puzzle().best, run.maze().start);
    const int moves = std::min(moves_shown, static_cast<int>(route.size()) - 1);
    if (age_ >= ticks_in_sight || moves < 1) {
        return std::nullopt;
    }
    const double done = moves * engine::progress(age_, ticks_on_the_cat, ticks_of_a_drag);
    const int move = std::min(engine::floor_to_int(done), moves - 1);
    return run.board().between(route[move], route[move + 1], done - move);
}

IdleTime GuidingHand::idle_time() const {
    if (calm_) {
        return IdleTime::until_input();
    }
    for (const int change :
         {ticks_on_the_cat, ticks_on_the_cat + ticks_of_a_drag, ticks_in_sight}) {
        if (age_ < change) {
            const bool is_dragging = change == ticks_on_the_cat + ticks_of_a_drag;
            return IdleTime::for_ticks(is_dragging ? ticks_a_stride - age_ % ticks_a_stride
                                                   : change - age_);
        }
    }
    return IdleTime::for_ticks(ticks_of_a_showing - age_);
}

}  // namespace catmaze
