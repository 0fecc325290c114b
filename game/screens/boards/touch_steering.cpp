#include "game/screens/boards/touch_steering.hpp"

#include <algorithm>
#include <utility>

namespace catmaze {
namespace {

// In layout units. A stroke has to go farther while the finger is down, so that wobbles even out.
constexpr double shortest_swipe = 26;
constexpr double sure_swipe = 40;

/// A finger that leaves the cat and lifts sooner than this has flicked it.
constexpr int ticks_until_leading = 14;

}  // namespace

TouchSteering::Gestures TouchSteering::read(const Input& input, const PlayBoard& board, Vec2 cat) {
    if (!input.pointer.by_finger) {
        return {.pointer = input.pointer};
    }
    std::erase_if(tracks_, [&input](const auto& entry) {
        return std::ranges::count(input.fingers, entry.first, &engine::Finger::id) == 0;
    });

    const View view = board.view();
    const double reach = std::max(0.75 * view.scale, shortest_swipe * board.density());
    const auto first_role = [&](const engine::Finger& finger) {
        if (!view.viewport.contains(finger.start)) {
            return Role::Ignored;
        }
        // One that landed unseen, as in a countdown, is waiting to swipe.
        if (all_steer_ || finger.ticks > 0) {
            return Role::Swiping;
        }
        const bool is_on_cat = length(to_vec2(finger.start - view.to_pixel(cat))) < reach;
        return is_on_cat ? Role::OnCat : Role::Undecided;
    };

    Gestures gestures;
    for (const engine::Finger& finger : input.fingers) {
        if (finger.ticks == 0 || !tracks_.contains(finger.id)) {
            tracks_[finger.id] = {first_role(finger), finger.previous, cat};
        }
        Track& track = tracks_.at(finger.id);
        if (input.fingers.size() > 1 && !all_steer_) {
            track.role = Role::Ignored;
        }
        if (track.role != Role::Ignored) {
            follow(finger, track, board, cat, gestures);
        }
    }
    return gestures;
}

void TouchSteering::follow(const engine::Finger& finger, Track& track, const PlayBoard& board,
                           Vec2 cat, Gestures& gestures) {
    // A finger that could not lead the cat anywhere was a slow swipe, perhaps into a wall.
    const bool leads = track.role == Role::Leading && (!finger.lifted || cat != track.cat);
    const bool holds_cat = track.role == Role::OnCat && !finger.lifted;
    if (leads) {
        gestures.pointer = {.position = finger.position, .down = true};
    } else if (holds_cat) {
        const double moved = length(to_vec2(finger.position - finger.start));
        if (moved >= shortest_swipe * board.density() && finger.ticks >= ticks_until_leading) {
            track.role = Role::Leading;
            gestures.pointer = {
                .position = board.view().to_pixel(cat), .down = true, .pressed = true};
        }
    } else if (const std::optional<Vec2> aim = next_swipe(finger, track, board.density())) {
        track.role = Role::Swiping;
        gestures.swipes.push_back({engine::nearest_direction(*aim), finger.start, *aim});
    } else if (finger.lifted && track.role != Role::Swiping) {
        gestures.pointer = {.position = finger.position, .down = true, .pressed = true};
    }
}

std::optional<Vec2> TouchSteering::next_swipe(const engine::Finger& finger, Track& track,
                                              double density) {
    constexpr double shortest_stride = 10;
    constexpr double cosine_of_a_corner = 0.55;
    const Vec2 shift = to_vec2(finger.position - track.anchor);
    const double units = length(shift) / density;
    if (track.leg_start && units >= shortest_stride &&
        dot(unit(shift), unit(to_vec2(track.anchor - *track.leg_start))) > cosine_of_a_corner) {
        track.anchor = finger.position;
        return std::nullopt;
    }
    if (units < (finger.lifted && !track.leg_start ? shortest_swipe : sure_swipe)) {
        return std::nullopt;
    }
    track.leg_start = std::exchange(track.anchor, finger.position);
    return shift;
}

}  // namespace catmaze
