#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "game/maze/basics/rng.hpp"

namespace catmaze {

/// The numbers from 0 to `count` - 1, dealt as `Rng::take` would deal them. It shuffles a little
/// ahead with a copy of the dice, so one can peek at the cards to come.
class Deck {
public:
    static constexpr int farthest_peek = 32;

    Deck(std::size_t count, Rng& rng)
        : cards_(count),
          rng_(rng),
          scout_(rng),
          left_(static_cast<int>(count)),
          unshuffled_(left_) {
        std::iota(cards_.begin(), cards_.end(), 0);
    }

    int deal() {
        if (left_ - unshuffled_ <= farthest_peek) {
            shuffle_further();
        }
        // The real dice are thrown too, so they end up as they would without the copy.
        rng_.below(left_);
        return cards_[--left_];
    }

    int peek(int ahead) const { return cards_[std::max(0, left_ - ahead)]; }

private:
    void shuffle_further() {
        for (const int end = std::max(0, unshuffled_ - 1024); unshuffled_ > end; --unshuffled_) {
            std::swap(cards_[scout_.below(unshuffled_)], cards_[unshuffled_ - 1]);
        }
    }

    std::vector<int> cards_;
    Rng& rng_;
    Rng scout_;
    int left_;
    int unshuffled_;
};

}  // namespace catmaze
