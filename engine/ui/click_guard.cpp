#include "engine/ui/click_guard.hpp"

#include "engine/core/clock.hpp"

namespace engine {
namespace {

constexpr int ticks_of_a_double_click = ticks_per_second * 2 / 5;
constexpr int ticks_to_notice_a_surprise = ticks_per_second * 3 / 2;
constexpr int pixels_of_a_tremor = 24;
constexpr int ticks_of_a_pause = ticks_per_second * 3 / 4;

}  // namespace

Input ClickGuard::filter(Input input) {
    Pointer& pointer = input.pointer;
    ticks_since_click_ = std::min(ticks_since_click_ + 1, ticks_to_notice_a_surprise);
    const bool has_moved_on =
        input.press || manhattan(pointer.position, last_click_) > pixels_of_a_tremor;
    ticks_on_guard_ = has_moved_on ? 0 : std::max(0, ticks_on_guard_ - 1);
    if (pointer.pressed && ticks_on_guard_ > 0) {
        pointer.pressed = false;
        // A child goes on tapping for as long as it is fun.
        ticks_on_guard_ = std::max(ticks_on_guard_, was_surprised_ ? ticks_of_a_pause : 0);
    } else if (pointer.pressed) {
        last_click_ = pointer.position;
        ticks_since_click_ = 0;
    }
    return input;
}

void ClickGuard::screen_changed(const Input& input, bool by_a_control) {
    was_surprised_ = !by_a_control;
    if (by_a_control && input.pointer.released) {
        ticks_on_guard_ = ticks_of_a_double_click;
    } else if (!input.press && !input.offer && ticks_since_click_ < ticks_to_notice_a_surprise) {
        ticks_on_guard_ = ticks_to_notice_a_surprise;
    }
}

}  // namespace engine
