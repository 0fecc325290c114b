#include "engine/ui/scroller.hpp"

#include <algorithm>
#include <cmath>

namespace engine {

void Scroller::tick(const Input& input, const Track& track, bool reduced_motion) {
    constexpr int units_a_notch = 90;
    constexpr double glide_rate = 0.2;

    track_ = track;
    follow_pointer(input.pointer);
    if (track.viewport.contains(input.pointer.position)) {
        target_ -= input.wheel * units_a_notch;
    }
    target_ = kept_on_track(target_);
    const bool arrives = reduced_motion || std::abs(target_ - offset_) < 1;
    offset_ = arrives ? target_ : kept_on_track(std::lerp(offset_, target_, glide_rate));
}

void Scroller::glide_to(int offset) {
    target_ = kept_on_track(offset);
}

void Scroller::jump_to(int offset) {
    glide_to(offset);
    offset_ = target_;
}

void Scroller::follow_pointer(const Pointer& pointer) {
    constexpr int units_of_a_tremor = 10;
    constexpr int ticks_of_a_flick = 9;

    if (pointer.pressed && track_.most_offset > 0 && track_.viewport.contains(pointer.position)) {
        held_at_ = pointer.position;
        speed_ = 0;
    }
    if (!pointer.down || !held_at_) {
        target_ += dragging_ ? speed_ * ticks_of_a_flick : 0;
        held_at_.reset();
        dragging_ = false;
        return;
    }

    const Vec2 moved = to_vec2(*held_at_ - pointer.position) * (1 / track_.pixels_per_unit);
    const double along = track_.axis == Axis::Down ? moved.y : moved.x;
    const double aside = track_.axis == Axis::Down ? moved.x : moved.y;
    if (!dragging_ && length(moved) > units_of_a_tremor) {
        // A drag the other way belongs to a slider.
        dragging_ = std::abs(along) > std::abs(aside);
        held_at_.reset();
    }
    if (dragging_) {
        held_at_ = pointer.position;
        speed_ = std::lerp(speed_, along, 0.5);
        offset_ = kept_on_track(offset_ + along);
        target_ = offset_;
    }
}

double Scroller::kept_on_track(double offset) const {
    return std::clamp<double>(offset, 0, track_.most_offset);
}

}  // namespace engine
