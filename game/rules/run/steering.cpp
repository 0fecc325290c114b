#include "game/rules/run/steering.hpp"

#include "game/rules/basics/corridors.hpp"

namespace catmaze {
namespace {

/// A key that is down for less than this is a tap, and makes one move.
constexpr int ticks_until_held = 11;

/// How many tiles before an opening a turn may be pressed.
constexpr int early_turn_tiles = 2;

bool is_against(Vec2 aim, Vec2 heading) {
    return dot(unit(aim), heading) < -0.7;
}

}  // namespace

void Steering::tap(Direction direction, bool run) {
    clicked_.clear();
    taps_.add({.aim = to_vec2(offset(direction)), .run = run, .arrow = direction});
}

void Steering::point(Vec2 aim, bool run) {
    clicked_.clear();
    taps_.drop_gestures();
    running_ = running_ && !is_against(aim, heading_);
    taps_.add({.aim = aim, .run = run});
}

void Steering::tap(Command command) {
    stop_travelling();
    taps_.add({command});
}

void Steering::stop_travelling() {
    clicked_.clear();
    running_ = false;
}

void Steering::walk(const std::vector<Exit>& moves) {
    clear();
    clicked_.assign(moves.begin(), moves.end());
}

void Steering::clear() {
    *this = Steering{};
}

std::optional<Command> Steering::next(const Board& board, Point cat) {
    if (last_ && last_->to != cat) {
        last_.reset();
        running_ = false;
    }
    const Tap* const waiting = taps_.first();
    if (const std::optional<Way> way = next_of_run(board)) {
        // A swipe for a bend that the run takes anyway must not be kept for the next fork.
        if (waiting != nullptr && waiting->is_gesture() &&
            dot(unit(waiting->aim), board.heading(cat, way->exit)) > 0.7) {
            taps_.drop_gestures();
        }
        return take(board, cat, way->exit);
    }
    if (waiting != nullptr && is_early_turn(board, cat, *waiting)) {
        return take(board, cat, last_->exit);
    }
    if (const std::optional<Tap> tap = taps_.take(board, cat)) {
        return command_for(*tap, board, cat);
    }
    if (taps_.first() != nullptr) {
        return std::nullopt;
    }
    if (!clicked_.empty()) {
        const Exit move = clicked_.front();
        clicked_.pop_front();
        return take(board, cat, move);
    }
    const std::optional<Way> way = next_of_held(board, cat);
    cruising_ = way.has_value();
    return way ? std::optional{take(board, cat, way->exit)} : std::nullopt;
}

double Steering::haste() const {
    const bool travelling = running_ || clicked_.size() > 2;
    return (travelling ? 1.6 : 1.0) + static_cast<double>(taps_.size());
}

std::optional<Way> Steering::next_of_run(const Board& board) {
    if (!running_) {
        return std::nullopt;
    }
    // A tap against the run stops it, or a ring without a fork would never let the cat go.
    const Tap* const waiting = taps_.first();
    const bool braking = waiting != nullptr && !waiting->command && !waiting->run &&
                         is_against(waiting->aim, heading_);
    const std::optional<Way> way = braking ? std::nullopt : way_on(board, *last_);
    running_ = way.has_value();
    at_fork_ = !running_;
    return way;
}

Command Steering::command_for(const Tap& tap, const Board& board, Point cat) {
    at_fork_ = false;
    if (tap.command) {
        cruising_ = false;
        return *tap.command;
    }
    Exit exit = exit_toward(board, cat, tap.aim, last_,
                            tap.is_gesture() ? widest_miss_of_a_gesture : widest_miss_of_arrows);
    // While a held key leads along a bending corridor, a key for a bend may come a little early or
    // late.
    if (cruising_ && last_ && board.as_cells() != nullptr && !is_against(tap.aim, heading_)) {
        exit = way_on(board, *last_).value_or(Way{.exit = exit}).exit;
    }
    const bool open = board.has_way(cat, exit);
    const std::vector<HeldDirection>& held = taps_.held();
    cruising_ = open && cruising_ && !held.empty() && held.front().ticks >= ticks_until_held;
    running_ = open && tap.run;
    return take(board, cat, exit);
}

std::optional<Way> Steering::next_of_held(const Board& board, Point cat) const {
    const std::vector<HeldDirection>& held = taps_.held();
    if (board.as_cells() != nullptr) {
        // Few corridors of cells are straight, so a key follows its corridor to the next fork.
        const bool is_held = !held.empty() && (cruising_ || held.back().ticks >= ticks_until_held);
        return is_held && last_ ? way_on(board, *last_) : std::nullopt;
    }
    // The newest key wins wherever its way is open, which takes a turn held before a junction.
    for (std::size_t count = held.size(); count > 0; --count) {
        const HeldDirection& key = held[count - 1];
        const bool fights_newest = key.direction == opposite(held.back().direction);
        const bool waits_at_fork = at_fork_ && key.run;
        if (key.ticks >= ticks_until_held && !fights_newest && !waits_at_fork &&
            board.is_open(cat + key.direction)) {
            return square_way(cat, key.direction);
        }
    }
    return std::nullopt;
}

bool Steering::is_early_turn(const Board& board, Point cat, const Tap& tap) const {
    if (!cruising_ || !last_ || !tap.arrow || board.as_grid() == nullptr) {
        return false;
    }
    const Direction along = direction_of(last_->exit);
    if (is_horizontal(*tap.arrow) == is_horizontal(along) || board.is_open(cat + *tap.arrow)) {
        return false;
    }
    Point ahead = cat;
    for (int tile = 0; tile < early_turn_tiles && board.is_open(ahead + along); ++tile) {
        ahead = ahead + along;
        if (board.is_open(ahead + *tap.arrow)) {
            return true;
        }
    }
    return false;
}

Command Steering::take(const Board& board, Point cat, Exit exit) {
    last_ = board.has_way(cat, exit) ? std::optional{board.way(cat, exit)} : std::nullopt;
    if (last_) {
        heading_ = board.heading(last_->to, last_->back) * -1;
    }
    return move_command(exit);
}

}  // namespace catmaze
