#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engine/core/short_list.hpp"

namespace catmaze {

/// SplitMix64. The standard library's distributions and shuffle differ from one implementation
/// to the next, and a maze's code must give the same maze everywhere, so the draws are here too.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// Each of 0 to `bound` - 1 equally often. `bound` is from 1 to 2^32 - 1.
    template <class Integer>
    Integer below(Integer bound) {
        // The high half of a product picks the result. The few low halves that would favour some
        // results are drawn again (Lemire's method).
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32U) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) {
                return static_cast<Integer>(product >> 32U);
            }
        }
    }

    bool coin() { return below(2) == 0; }
    bool percent(int chance) { return below(100) < chance; }

    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <class Item, unsigned most>
    Item pick(const engine::ShortList<Item, most>& choices) {
        return choices[below(choices.size())];
    }

    /// Removes a random item. The last one takes its place.
    template <class Item>
    Item take(std::vector<Item>& items) {
        std::swap(items[below(items.size())], items.back());
        const Item taken = items.back();
        items.pop_back();
        return taken;
    }

private:
    std::uint64_t state_;
};

/// A seed that is short enough to read out to a class.
std::uint64_t draw_short_seed(Rng& rng);

/// A different seed each time, from the system.
std::uint64_t system_seed();

}  // namespace catmaze
