#include "game/rules/run/tap_queue.hpp"

#include <algorithm>

namespace catmaze {
namespace {

/// Two fingers that mean to press at once land within about this many ticks.
constexpr int ticks_for_both = 5;

}  // namespace

void TapQueue::hold(std::vector<HeldDirection> held) {
    held_ = std::move(held);
    ++tick_;
}

void TapQueue::add(const Tap& tap) {
    Entry entry{tap, tick_};
    for (const HeldDirection& key : held_) {
        if (tap.arrow && is_horizontal(key.direction) != is_horizontal(*tap.arrow)) {
            entry.other_arrow = key.direction;
        }
    }
    waiting_.push_back(entry);
}

void TapQueue::drop_gestures() {
    std::erase_if(waiting_, [](const Entry& entry) { return entry.tap.is_gesture(); });
}

std::optional<Tap> TapQueue::take(const Board& board, Point cat) {
    // The first arrow did not wait, because the two together mean the way that it took.
    if (!waiting_.empty() && spent_ &&
        diagonal_of(spent_->entry, waiting_.front(), board, spent_->cat)) {
        waiting_.pop_front();
        spent_.reset();
    }
    if (waiting_.empty() ||
        (waiting_.size() == 1 && awaits_second_arrow(waiting_.front(), board, cat))) {
        return std::nullopt;
    }

    const Entry entry = waiting_.front();
    waiting_.pop_front();
    spent_ = {entry, cat};
    Tap tap = entry.tap;
    if (const auto exit =
            waiting_.empty() ? std::nullopt : diagonal_of(entry, waiting_.front(), board, cat)) {
        waiting_.pop_front();
        tap.aim = board.heading(cat, *exit);
    } else if (entry.other_arrow) {
        // A key that has been down for a while counts only for a way that needs two.
        const std::optional<Exit> both = diagonal_exit(board, cat, *tap.arrow, *entry.other_arrow);
        tap.aim =
            both && arrows_for(board, cat, *both).second ? board.heading(cat, *both) : tap.aim;
    }
    return tap;
}

std::optional<Exit> TapQueue::diagonal_of(const Entry& first, const Entry& second,
                                          const Board& board, Point cat) {
    if (!first.tap.arrow || second.other_arrow != first.tap.arrow ||
        second.tick - first.tick > ticks_for_both) {
        return std::nullopt;
    }
    return diagonal_exit(board, cat, *first.tap.arrow, *second.tap.arrow);
}

bool TapQueue::awaits_second_arrow(const Entry& entry, const Board& board, Point cat) const {
    const std::optional<Direction> arrow = entry.tap.arrow;
    if (!arrow || entry.other_arrow || tick_ - entry.tick >= ticks_for_both ||
        std::ranges::count(held_, *arrow, &HeldDirection::direction) == 0) {
        return false;
    }
    // An arrow that is halfway between two ways is unsure of its own, so both sides are asked.
    const Exit alone = exit_toward(board, cat, entry.tap.aim);
    return std::ranges::any_of(all_directions, [&](Direction second) {
        return diagonal_exit(board, cat, *arrow, second).value_or(alone) != alone;
    });
}

}  // namespace catmaze
