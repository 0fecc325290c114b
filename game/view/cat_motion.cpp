#include "game/view/cat_motion.hpp"

#include "engine/core/easing.hpp"

namespace catmaze {
namespace {

constexpr int squash_ticks = 12;
constexpr int ticks_until_sitting = 45;

}  // namespace

void CatMotion::begin(const Outcome& outcome, double ticks) {
    if (outcome.kind == Outcome::Kind::Nothing) {
        return;
    }
    // What the last slide ran over by is carried on, so that a walk has an even speed.
    const double carried = still_ticks_ == 0 && ticks > 1 ? std::clamp(slid_ - 1, 0.0, 0.5) : 0;
    from_ = outcome.from;
    to_ = outcome.to();
    squashed_ = !outcome.moved();
    slid_ = squashed_ ? 1 : carried;
    pace_ = 0;
    hurry(ticks);
    slides_ += 1;
    still_ticks_ = 0;
    won_ = outcome.kind == Outcome::Kind::Won;
    const bool backs_up = outcome.kind == Outcome::Kind::Undone;
    facing_ = backs_up ? opposite(outcome.direction) : outcome.direction;
}

void CatMotion::hurry(double ticks) {
    // The sliver keeps rounding from adding a tick to a slide of a whole number of ticks.
    constexpr double sliver = 1e-9;
    pace_ = std::max(pace_, 1 / std::max(1.0, ticks) + sliver);
}

void CatMotion::tick() {
    if (sliding()) {
        slid_ += pace_;
        return;
    }
    ++still_ticks_;
    if (still_ticks_ >= ticks_until_sitting) {
        facing_.reset();
    }
}

Vec2 CatMotion::centre(double between_ticks) const {
    const Vec2 lean = to_vec2(offset(facing_.value_or(Direction::Down))) * (0.14 * squash());
    return lerp(centre_of(from_), centre_of(to_), slid(between_ticks)) + lean;
}

CatPose CatMotion::pose(double between_ticks) const {
    if (sliding()) {
        // One stride takes two tiles.
        const double stride = (slides_ % 2 + slid(between_ticks)) / 2;
        return {facing_, engine::floor_to_int(stride * walk_frames) % walk_frames};
    }
    if (won_) {
        return {.mood = Mood::Happy};
    }
    if (squash() > 0) {
        return {facing_, 0, Mood::Wincing, 4 * engine::round_to_int(5 * squash())};
    }
    return {facing_, 0, blinking.active(still_ticks_) ? Mood::Blinking : Mood::Awake};
}

Rest CatMotion::rest() const {
    if (sliding() || (squashed_ && still_ticks_ < squash_ticks)) {
        return Rest::none();
    }
    return facing_ ? Rest::for_ticks(ticks_until_sitting - still_ticks_)
                   : blinking.rest(still_ticks_);
}

double CatMotion::slid(double between_ticks) const {
    return std::min(1.0, slid_ + pace_ * between_ticks);
}

double CatMotion::squash() const {
    return squashed_ ? engine::there_and_back(engine::progress(still_ticks_, 0, squash_ticks)) : 0;
}

}  // namespace catmaze
