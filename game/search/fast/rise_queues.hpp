#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "game/search/problems/tile_problem.hpp"

namespace catmaze {

/// All the amounts by which a move, straight or diagonal, can raise f under octile distance.
inline constexpr std::array<Cost, 6> rises{0,
                                           2 * exact_one - exact_root_two,
                                           2 * exact_root_two - 2 * exact_one,
                                           exact_root_two,
                                           2 * exact_one,
                                           2 * exact_root_two};

/// An open list that needs no heap. f never falls, so the tiles that were opened with the same rise
/// come in the order of their f, and a plain queue for each rise keeps them sorted. The next tile
/// is at the head of one of those, unless the stack of tiles whose f did not rise has any.
class RiseQueues {
public:
    /// Two machine words, so that it stays in registers.
    struct Entry {
        Cost f;
        std::uint64_t tile;
    };

    RiseQueues() { heads_.fill(no_way); }

    void push(Entry entry, std::size_t rise) {
        Ring& ring = rings_[rise];
        if (ring.end - ring.begin > ring.mask) [[unlikely]] {
            ring.grow();
        }
        ring[ring.end++] = entry;
        heads_[rise] = std::min(heads_[rise], key_of(entry, rise));
    }

    /// Its f is `no_way` if none is left.
    Entry take() {
        if (Ring& stack = rings_[0]; stack.end != stack.begin) {
            const Entry& top = stack[--stack.end];
            return {top.f, top.tile};
        }
        const Cost lowest = std::min({heads_[1], heads_[2], heads_[3], heads_[4], heads_[5]});
        if (lowest == no_way) {
            return {no_way, 0};
        }
        const auto rise = static_cast<std::size_t>(lowest % keys_an_f);
        Ring& queue = rings_[rise];
        const Entry& next = queue[queue.begin++];
        heads_[rise] = queue.begin != queue.end ? key_of(queue[queue.begin], rise) : no_way;
        return {next.f, next.tile};
    }

private:
    /// A queue that uses its room again. Its size is a power of two.
    struct Ring {
        std::size_t mask = 255;
        std::vector<Entry> slots = std::vector<Entry>(mask + 1);
        std::size_t begin = 0;
        std::size_t end = 0;

        Entry& operator[](std::size_t number) { return slots[number & mask]; }

        /// With a second copy behind the first, every entry is in its place under the new mask.
        void grow() {
            slots.resize(2 * (mask + 1));
            std::copy_n(slots.data(), mask + 1, slots.data() + mask + 1);
            mask = slots.size() - 1;
        }
    };

    /// The lowest key names its own queue, so finding it takes no branch.
    static constexpr Cost keys_an_f = 8;
    static Cost key_of(const Entry& entry, std::size_t rise) {
        return entry.f * keys_an_f + static_cast<Cost>(rise);
    }

    std::array<Ring, rises.size()> rings_;
    std::array<Cost, rises.size()> heads_{};
};

}  // namespace catmaze
