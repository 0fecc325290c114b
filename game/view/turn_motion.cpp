#include "game/view/turn_motion.hpp"

#include <cmath>

#include "engine/core/easing.hpp"

namespace catmaze {
namespace {

constexpr int squash_ticks = 12;
constexpr int ticks_of_a_pounce = 16;

/// A stretch of the time for which the cat has stood still.
struct Spell {
    int start;
    int length;

    constexpr int end() const { return start + length; }
    bool holds(int ticks) const { return ticks >= start && ticks < end(); }
};

constexpr Spell sniffing_spell{14, 40};
constexpr Spell washing_spell{7 * engine::ticks_per_second, 96};
constexpr Spell purring_spell{0, 72};
constexpr int ticks_until_dozing = 16 * engine::ticks_per_second;

constexpr Spell wriggling_spell{0, 18};
constexpr Spell scampering_spell{wriggling_spell.end(), 26};

}  // namespace

void TurnMotion::begin(const Outcome& outcome, double ticks) {
    if (outcome.kind == Outcome::Kind::Nothing) {
        return;
    }
    // What the last slide ran over by is carried on, so that a walk has an even speed.
    const double carried = still_ticks_ == 0 && ticks > 1 ? std::clamp(slid_ - 1, 0.0, 0.5) : 0;
    turn_ = outcome;
    if (outcome.found == Find::Kitten) {
        behind_.fill(outcome.after.cat);
    } else if (outcome.moved()) {
        behind_ = {behind_.back(), outcome.before.cat};
    }
    if (outcome.found) {
        surprise_ = Surprise{outcome.after.cat, *outcome.found};
    }
    slid_ = outcome.moved() ? carried : 1;
    pace_ = 0;
    hurry(ticks);
    stroked_ = false;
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
    pace_ =
        std::max(pace_, 1 / std::max<double>(pounces() ? ticks_of_a_pounce : 1, ticks) + sliver);
}

void TurnMotion::tick() {
    const bool is_on_the_way = sliding() && turn_.found;
    if (surprise_ && !is_on_the_way && ++surprise_->ticks == Surprise::length) {
        surprise_.reset();
    }
    if (sliding()) {
        slid_ += pace_;
        return;
    }
    still_ticks_ = std::min(still_ticks_ + 1, ticks_until_dozing);
}

void TurnMotion::stroke() {
    if (!sliding() && !turn_.after.over()) {
        turn_ = Outcome::at(turn_.after);
        facing_.reset();
        still_ticks_ = 0;
        stroked_ = true;
    }
}

bool TurnMotion::has_shown_the_catch() const {
    return !sliding() && still_ticks_ >= (lively_ ? scampering_spell : wriggling_spell).end();
}

Vec2 TurnMotion::centre(double between_ticks) const {
    if (sliding()) {
        const double done = slid(between_ticks);
        const Vec2 leap{0, pounces() ? -0.8 * engine::there_and_back(done) : 0};
        return board_->between(turn_.from(), turn_.to(), done) + leap +
               lerp(lift_at(turn_.from()), lift_at(turn_.to()), done);
    }
    const Vec2 lean = to_vec2(offset(facing_.value_or(Direction::Down))) * (0.14 * squash());
    // The dog has the tile, and the cat cowers beside it.
    return board_->centre(turn_.after.cat) + lift_at(turn_.after.cat) + lean +
           (turn_.after.caught() ? Vec2{-0.25, 0.05} : Vec2{});
}

Figure TurnMotion::mouse(double between_ticks) const {
    if (shown().won()) {
        return escaping_mouse(lively_ ? still_ticks_ + between_ticks : 0);
    }
    return {board_->between(turn_.before.mouse, turn_.after.mouse, slid(between_ticks)),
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

Figure TurnMotion::follower(double between_ticks) const {
    const auto [from, to] = behind_;
    if (from != to && sliding()) {
        const double done = slid(between_ticks);
        return {board_->between(from, to, done),
                {engine::nearest_direction(board_->centre(to) - board_->centre(from)),
                 walk_frame(2 * done)}};
    }
    // It makes room for a cat that stands on its place.
    const Vec2 gap = board_->centre(to) - centre(between_ticks);
    const Vec2 aside = Vec2{0.7, 0.15} * std::max(0.0, 1 - length(gap));
    const bool dozes = still_ticks_ >= ticks_until_dozing;
    return {board_->centre(to) + aside,
            dozes ? resting_pose(still_ticks_) : Pose{.mood = Mood::Happy}};
}

Pose TurnMotion::pose(double between_ticks) const {
    if (sliding()) {
        if (pounces()) {
            return {facing_, walk_frames / 4, Mood::Happy};
        }
        const bool walks = facing_ && !turn_.slid();
        return {facing_, walks ? walk_frame(slides_ % 2 + slid(between_ticks)) : 0};
    }
    if (turn_.after.over()) {
        return {.mood = turn_.after.won() ? Mood::Happy : Mood::Wincing};
    }
    if (squash() > 0) {
        return {facing_, 0, Mood::Wincing, 4 * engine::round_to_int(5 * squash())};
    }
    return resting_pose(still_ticks_);
}

Pose TurnMotion::resting_pose(int ticks) const {
    if (stroked_ && purring_spell.holds(ticks)) {
        return {.frame = lively_ ? 2 + ticks / 12 % 2 * 4 : 0,
                .mood = Mood::Happy,
                .pastime = Pastime::Purring};
    }
    if (ticks >= ticks_until_dozing) {
        return {.mood = Mood::Blinking, .pastime = Pastime::Dozing};
    }
    if (lively_ && washing_spell.holds(ticks)) {
        return {.frame = ticks / 12 % 2, .mood = Mood::Blinking, .pastime = Pastime::Washing};
    }
    if (lively_ && facing_ && sniffing_spell.holds(ticks) &&
        board_->ways(turn_.after.cat).size() > 2) {
        return {facing_, (ticks - sniffing_spell.start) / 10 % 2, Mood::Blinking, 0,
                Pastime::Sniffing};
    }
    return {ticks < sniffing_spell.end() ? facing_ : std::nullopt, 0,
            blinking.active(ticks) ? Mood::Blinking : Mood::Awake};
}

Figure TurnMotion::escaping_mouse(double ticks) const {
    const Vec2 under_paw = board_->centre(turn_.after.cat) + Vec2{0.45, 0.15};
    if (ticks < wriggling_spell.end()) {
        return {under_paw + Vec2{0.07 * std::sin(1.4 * ticks), 0},
                {Direction::Right, engine::floor_to_int(ticks / 3) % 2}};
    }
    const double run = engine::progress(ticks, scampering_spell.start, scampering_spell.length);
    const double hop = 0.3 * engine::there_and_back(std::fmod(3 * run, 1));
    return {
        under_paw + Vec2{3 * run, -hop}, {Direction::Right}, 1 - engine::progress(run, 0.6, 0.4)};
}

IdleTime TurnMotion::idle_time() const {
    if (sliding() || surprise_ ||
        (turn_.kind == Outcome::Kind::Blocked && still_ticks_ < squash_ticks)) {
        return IdleTime::none();
    }
    if (turn_.after.over()) {
        return pounces() && !has_shown_the_catch() ? IdleTime::none() : IdleTime::until_input();
    }

    const Pose now = resting_pose(still_ticks_);
    for (int later = still_ticks_ + 1; later <= ticks_until_dozing; ++later) {
        if (resting_pose(later) != now) {
            return IdleTime::for_ticks(later - still_ticks_);
        }
    }
    return IdleTime::until_input();
}

Vec2 TurnMotion::lift_at(Point place) const {
    return {0, board_->storey(place) == Storey::OnBridge ? -0.18 : 0};
}

double TurnMotion::slid(double between_ticks) const {
    return std::min(1.0, slid_ + pace_ * between_ticks);
}

double TurnMotion::squash() const {
    const bool bumped = turn_.kind == Outcome::Kind::Blocked;
    return bumped ? engine::there_and_back(engine::progress(still_ticks_, 0, squash_ticks)) : 0;
}

}  // namespace catmaze
