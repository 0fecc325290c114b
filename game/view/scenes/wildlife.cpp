#include "game/view/scenes/wildlife.hpp"

#include <cmath>
#include <numbers>
#include <string>

#include "engine/core/easing.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

constexpr int ticks_a_turn = 270;
constexpr int ticks_a_crossing = 80;
constexpr int ticks_a_wingbeat = 4;
constexpr int turn_takers = 2;

}  // namespace

void Wildlife::tick(bool reduced_motion) {
    calm_ = reduced_motion;
    age_ = calm_ ? age_ : (age_ + 1) % (2 * turn_takers * ticks_a_turn);
}

void Wildlife::draw(Canvas& canvas, const SceneStyle& style, Rect patch, int number) const {
    constexpr int round_trip = 2 * turn_takers * ticks_a_turn;
    const int own_age = (age_ + number * ticks_a_turn) % round_trip;
    const bool goes_right = own_age < round_trip / 2;
    const int beats = own_age % (round_trip / 2) / ticks_a_wingbeat;
    const double done = engine::progress(beats * ticks_a_wingbeat, 0, ticks_a_crossing);
    const double along = (1 - std::cos(std::numbers::pi * done)) / 2;

    const int side = patch.height * 2 / 3;
    const Point corner{
        patch.x + engine::round_to_int((patch.width - side) * (goes_right ? along : 1 - along)),
        patch.bottom() - side -
            engine::round_to_int((patch.height - side) *
                                 std::abs(std::sin(3 * std::numbers::pi * along)))};
    const bool flaps = done < 1 && beats % 2 == 1;
    const Sprite sprite = Sprite().add(std::string("life/") + style.critter,
                                       flaps ? "translate(0 9) scale(1 0.88)" : "");
    canvas.draw(goes_right ? sprite : mirrored(sprite), {corner.x, corner.y, side, side});
}

IdleTime Wildlife::idle_time() const {
    if (calm_) {
        return IdleTime::until_input();
    }
    const int into_turn = age_ % ticks_a_turn;
    return IdleTime::for_ticks(into_turn < ticks_a_crossing
                                   ? ticks_a_wingbeat - into_turn % ticks_a_wingbeat
                                   : ticks_a_turn - into_turn);
}

}  // namespace catmaze
