#include "game/view/turn_motion.hpp"

#include "engine/core/easing.hpp"

namespace catmaze {
namespace {

constexpr int squash_ticks = 12;
constexpr int ticks_until_sitting = 45;

}  // namespace

void TurnMotion::begin(const Outcome& outcome, double ticks) {
    if (outcome.kind == Outcome::Kind::Nothing) {
        return;
    }
    // What the last slide ran over by is carried on, so that a walk has an even speed.
    const double carried = still_ticks_ == 0 && ticks > 1 ? std::clamp(slid_ - 1, 0.0, 0.5) : 0;
    turn_ = outcome;
    slid_ = outcome.moved() ? carried : 1;
    pace_ = 0;
    hurry(ticks);
    slides_ += 1;
    still_ticks_ = 0;
    facing_ = outcome.direction;
    if (outcome.after.mouse.x != outcome.before.mouse.x) {
        mouse_facing_ = direction_between(outcome.before.mouse, outcome.after.mouse);
    }
}

void TurnMotion::hurry(double ticks) {
    // The sliver keeps rounding from adding a tick to a slide of a whole number of ticks.
    constexpr double sliver = 1e-9;
    pace_ = std::max(pace_, 1 / std::max(1.0, ticks) + sliver);
}

void TurnMotion::tick() {
    if (sliding()) {
        slid_ += pace_;
        return;
    }
    ++still_ticks_;
    if (still_ticks_ >= ticks_until_sitting) {
        facing_.reset();
    }
}

Vec2 TurnMotion::centre(double between_ticks) const {
    if (sliding()) {
        const double done = slid(between_ticks);
        return places_.between(turn_.from(), turn_.to(), done) +
               lerp(lift_at(turn_.from()), lift_at(turn_.to()), done);
    }
    const Vec2 lean = to_vec2(offset(facing_.value_or(Direction::Down))) * (0.14 * squash());
    // The dog has the tile, and the cat cowers beside it.
    return places_.centre(turn_.after.cat) + lift_at(turn_.after.cat) + lean +
           (turn_.after.caught() ? Vec2{-0.25, 0.05} : Vec2{});
}

Figure TurnMotion::mouse(double between_ticks) const {
    return {places_.between(turn_.before.mouse, turn_.after.mouse, slid(between_ticks)),
            {mouse_facing_}};
}

std::optional<Figure> TurnMotion::dog(double between_ticks) const {
    if (!turn_.after.dog) {
        return std::nullopt;
    }
    if (!sliding()) {
        return Figure{centre_of(*turn_.after.dog) +
                      (turn_.after.caught() ? Vec2{0.3, -0.05} : Vec2{})};
    }
    const double steps = 2 * slid(between_ticks);
    const Point from = steps < 1 ? *turn_.before.dog : *turn_.dog_midway;
    const Point to = steps < 1 ? *turn_.dog_midway : *turn_.after.dog;
    const Vec2 centre = lerp(centre_of(from), centre_of(to), steps < 1 ? steps : steps - 1);
    return Figure{centre,
                  from == to ? Pose{} : Pose{direction_between(from, to), walk_frame(steps)}};
}

Pose TurnMotion::pose(double between_ticks) const {
    if (sliding()) {
        const bool walks = facing_ && !turn_.slid();
        return {facing_, walks ? walk_frame(slides_ % 2 + slid(between_ticks)) : 0};
    }
    if (turn_.after.over()) {
        return {.mood = turn_.after.won() ? Mood::Happy : Mood::Wincing};
    }
    if (squash() > 0) {
        return {facing_, 0, Mood::Wincing, 4 * engine::round_to_int(5 * squash())};
    }
    return {facing_, 0, blinking.active(still_ticks_) ? Mood::Blinking : Mood::Awake};
}

IdleTime TurnMotion::idle_time() const {
    if (sliding() || (turn_.kind == Outcome::Kind::Blocked && still_ticks_ < squash_ticks)) {
        return IdleTime::none();
    }
    return facing_ ? IdleTime::for_ticks(ticks_until_sitting - still_ticks_)
                   : blinking.idle_time(still_ticks_);
}

Vec2 TurnMotion::lift_at(Point place) const {
    return {0, places_.storey(place) == Storey::OnBridge ? -0.18 : 0};
}

double TurnMotion::slid(double between_ticks) const {
    return std::min(1.0, slid_ + pace_ * between_ticks);
}

double TurnMotion::squash() const {
    const bool bumped = turn_.kind == Outcome::Kind::Blocked;
    return bumped ? engine::there_and_back(engine::progress(still_ticks_, 0, squash_ticks)) : 0;
}

}  // namespace catmaze
