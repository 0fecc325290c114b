#include "game/screens/boards/touch_steering.hpp"

namespace catmaze {
namespace {

constexpr int swipe_units = 26;

/// A finger that has stayed this long without swiping leads the cat.
constexpr int ticks_until_leading = 14;

/// A stroke that runs between two of the four directions wavers from one to the other without
/// turning.
bool turns_a_corner(Vec2 before, Vec2 after) {
    return engine::nearest_direction(before) != engine::nearest_direction(after) &&
           dot(unit(before), unit(after)) < 0.8;
}

}  // namespace

TouchSteering::Gestures TouchSteering::read(const Input& input, const PlayBoard& board, Vec2 cat) {
    if (!input.pointer.by_finger) {
        return {.pointer = input.pointer};
    }
    std::erase_if(tracks_, [&input](const auto& entry) {
        return std::ranges::count(input.fingers, entry.first, &engine::Finger::id) == 0;
    });
    if (input.fingers.size() > 1 && !all_steer_) {
        tracks_.clear();
        return {};
    }

    const View view = board.view();
    const int swipe_pixels = engine::round_to_int(swipe_units * board.density());
    Gestures gestures;
    for (const engine::Finger& finger : input.fingers) {
        if (finger.ticks == 0 && view.viewport.contains(finger.start)) {
            const double reach = std::max<double>(view.scale, swipe_pixels);
            tracks_[finger.id] = {
                finger.start, !all_steer_ && manhattan(finger.start, view.to_pixel(cat)) < reach};
        }
        if (const auto track = tracks_.find(finger.id); track != tracks_.end()) {
            follow(finger, track->second, swipe_pixels, gestures);
        }
    }
    return gestures;
}

void TouchSteering::follow(const engine::Finger& finger, Track& track, int swipe_pixels,
                           Gestures& gestures) const {
    const Point shift = finger.position - track.anchor;
    const bool is_far = std::max(std::abs(shift.x), std::abs(shift.y)) >= swipe_pixels;

    // A finger that lands on the cat means to lead it, unless it flicks and is gone.
    if (is_far && track.role != Role::Leading && (!track.on_cat || finger.lifted)) {
        track.role = Role::Swiping;
        track.anchor = finger.position;
        // One stroke may turn several corners.
        if (const Vec2 aim = to_vec2(shift); !track.aim || turns_a_corner(*track.aim, aim)) {
            track.aim = aim;
            gestures.swipes.push_back({engine::nearest_direction(aim), finger.start, aim});
        }
    } else if (track.role == Role::Leading) {
        gestures.pointer = {.position = finger.position, .down = true};
    } else if (track.role == Role::Undecided && !all_steer_ &&
               (finger.lifted || finger.ticks >= ticks_until_leading)) {
        track.role = Role::Leading;
        gestures.pointer = {.position = finger.position, .down = true, .pressed = true};
    }
}

}  // namespace catmaze
