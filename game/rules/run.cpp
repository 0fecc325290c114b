#include "game/rules/run.hpp"

#include "engine/core/clock.hpp"

namespace catmaze {

Run::Run(Puzzle puzzle)
    : puzzle_(std::move(puzzle)),
      cat_(maze().start),
      score_{.best_cost = puzzle_.best->cost},
      trail_(maze().grid.size()) {}

Outcome Run::apply(Command command) {
    Outcome outcome{.from = cat_};
    if (won()) {
        return outcome;
    }

    bool aided = false;
    if (const auto direction = direction_of(command)) {
        outcome = move(*direction);
    } else if (command == Command::Undo) {
        outcome = undo();
    } else {
        aided = take_aid(command == Command::Hint ? Aid::Hint : Aid::Autoplay);
    }
    if (outcome.moved() || aided) {
        commands_.push_back({score_.ticks, command});
    }
    return outcome;
}

void Run::wait_until(int tick) {
    // The clock stops after a thousand hours, long before it could overflow.
    constexpr int last_tick = 1000 * 3600 * engine::ticks_per_second - 1;
    if (clock_running()) {
        score_.ticks = std::max(score_.ticks, std::min(tick, last_tick));
    }
}

Outcome Run::move(Direction direction) {
    const Point from = cat_;
    if (!maze().grid.is_open(from + direction)) {
        return {Outcome::Kind::Blocked, from, direction};
    }

    const bool untrodden = (trail_.at(from) & (1U << index_of(direction))) == 0;
    if (untrodden) {
        flip_trail(from, direction);
    }
    steps_.push_back({direction, untrodden});
    started_ = true;
    cat_ = from + direction;
    score_.steps += 1;
    score_.cost += cost_to_enter(maze().grid.at(cat_));
    return {won() ? Outcome::Kind::Won : Outcome::Kind::Moved, from, direction};
}

Outcome Run::undo() {
    const Point from = cat_;
    if (steps_.empty()) {
        return {.from = from};
    }

    const Direction back = opposite(steps_.back().direction);
    if (steps_.back().laid_trail) {
        flip_trail(from, back);
    }
    steps_.pop_back();
    cat_ = from + back;
    score_.steps -= 1;
    score_.cost -= cost_to_enter(maze().grid.at(from));
    take_aid(Aid::Hint);
    return {Outcome::Kind::Undone, from, back};
}

bool Run::take_aid(Aid aid) {
    const bool is_more = aid > score_.aid;
    score_.aid = std::max(score_.aid, aid);
    return is_more;
}

void Run::flip_trail(Point from, Direction direction) {
    const Point to = from + direction;
    trail_.set(from, trail_.at(from) ^ (1U << index_of(direction)));
    trail_.set(to, trail_.at(to) ^ (1U << index_of(opposite(direction))));
}

}  // namespace catmaze
