#include "game/rules/run/steering.hpp"

#include "game/rules/basics/corridors.hpp"

namespace catmaze {
namespace {

/// A key that is down for less than this is a tap, and makes one move.
constexpr int ticks_until_held = 11;

/// How many tiles before an opening a turn may be pressed.
constexpr int early_turn_tiles = 2;

}  // namespace

void Steering::tap(Direction direction, bool run) {
    clicked_.clear();
    taps_.push_back({move_command(direction), run});
}

void Steering::swipe(Direction direction) {
    clicked_.clear();
    std::erase_if(taps_, [](const Tap& waiting) { return waiting.swiped; });
    if (running_ == opposite(direction)) {
        running_.reset();
    }
    taps_.push_back({move_command(direction), true, true});
}

void Steering::tap(Command command) {
    stop_travelling();
    taps_.push_back({command});
}

void Steering::stop_travelling() {
    clicked_.clear();
    running_.reset();
}

void Steering::walk(const std::vector<Direction>& moves) {
    clear();
    clicked_.assign(moves.begin(), moves.end());
}

void Steering::clear() {
    *this = Steering{};
}

std::optional<Command> Steering::next(const Grid& grid, Point cat) {
    if (const auto move = next_of_run(grid, cat)) {
        // A swipe for a bend that the run takes anyway must not be kept for the next fork.
        if (!taps_.empty() && taps_.front().swiped &&
            taps_.front().command == move_command(*move)) {
            taps_.pop_front();
        }
        return move_command(*move);
    }
    if (!taps_.empty()) {
        return next_of_taps(grid, cat);
    }
    if (!clicked_.empty()) {
        const Direction move = clicked_.front();
        clicked_.pop_front();
        return move_command(move);
    }
    cruising_ = next_of_held(grid, cat);
    return cruising_ ? std::optional{move_command(*cruising_)} : std::nullopt;
}

double Steering::haste() const {
    const bool travelling = running_ || clicked_.size() > 2;
    return (travelling ? 1.6 : 1.0) + static_cast<double>(taps_.size());
}

std::optional<Direction> Steering::next_of_run(const Grid& grid, Point cat) {
    // A tap against the run stops it, or a ring without a fork would never let the cat go.
    const bool braking = running_ && !taps_.empty() && !taps_.front().run &&
                         taps_.front().command == move_command(opposite(*running_));
    if (running_) {
        running_ = braking ? std::nullopt : way_on(grid, cat, *running_);
        at_fork_ = !running_;
    }
    return running_;
}

std::optional<Command> Steering::next_of_taps(const Grid& grid, Point cat) {
    const Tap tap = taps_.front();
    const auto direction = direction_of(tap.command);
    if (direction && cruising_ && is_early_turn(grid, cat, *direction)) {
        return move_command(*cruising_);
    }

    taps_.pop_front();
    at_fork_ = false;
    const bool open = direction && grid.is_open(cat + *direction);
    cruising_ = open && cruising_ && !held_.empty() && held_.front().ticks >= ticks_until_held
                    ? direction
                    : std::nullopt;
    running_ = open && tap.run ? direction : std::nullopt;
    return tap.command;
}

std::optional<Direction> Steering::next_of_held(const Grid& grid, Point cat) {
    // The newest key wins wherever its way is open, which takes a turn held before a junction.
    for (std::size_t count = held_.size(); count > 0; --count) {
        const HeldDirection& key = held_[count - 1];
        const bool fights_newest = key.direction == opposite(held_.back().direction);
        const bool waits_at_fork = at_fork_ && key.run;
        if (key.ticks >= ticks_until_held && !fights_newest && !waits_at_fork &&
            grid.is_open(cat + key.direction)) {
            return key.direction;
        }
    }
    return std::nullopt;
}

bool Steering::is_early_turn(const Grid& grid, Point cat, Direction turn) const {
    if (!cruising_ || is_horizontal(turn) == is_horizontal(*cruising_) ||
        grid.is_open(cat + turn)) {
        return false;
    }
    Point ahead = cat;
    for (int tile = 0; tile < early_turn_tiles && grid.is_open(ahead + *cruising_); ++tile) {
        ahead = ahead + *cruising_;
        if (grid.is_open(ahead + turn)) {
            return true;
        }
    }
    return false;
}

}  // namespace catmaze
