#pragma once

// The parts that make the grid A* quick. Whether a neighbour is a wall is as good as random, so a
// branch on it is often mispredicted. `push_if` and `keep_if` do the same work either way.

#include <cstdint>
#include <vector>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// An open tile in one machine word: its index in the padded grid, its x, and the move that led
/// to it. Stepping to a neighbour is then one addition.
class PackedTile {
public:
    PackedTile() = default;
    PackedTile(int index, int x, Direction came_by) : bits_(pack(index, x, came_by)) {}

    int index() const { return static_cast<int>(static_cast<std::uint32_t>(bits_)); }
    int x() const { return static_cast<int>(bits_ >> x_shift); }
    Direction came_by() const { return static_cast<Direction>(bits_ >> way_shift & 3U); }

    PackedTile moved(Direction move, std::ptrdiff_t stride) const {
        const Point by = offset(move);
        PackedTile next;
        next.bits_ =
            (bits_ & ~(std::uint64_t{3} << way_shift)) + pack(by.y * stride + by.x, by.x, move);
        return next;
    }

private:
    static constexpr unsigned way_shift = 32;
    static constexpr unsigned x_shift = 40;

    static std::uint64_t pack(std::int64_t index, std::int64_t x, Direction way) {
        return static_cast<std::uint64_t>(index) + (std::uint64_t{index_of(way)} << way_shift) +
               (static_cast<std::uint64_t>(x) << x_shift);
    }

    std::uint64_t bits_ = 0;
};

/// A stack of open tiles that all have the same f.
class Bucket {
public:
    bool empty() const { return size_ == 0; }

    void push(PackedTile entry) {
        make_room();
        slots_[size_++] = entry;
    }

    /// Keeps the order. `wanted` sees the oldest first.
    void keep_if(auto wanted) {
        PackedTile* kept = slots_.data();
        for (const PackedTile entry : std::span(slots_.data(), size_)) {
            *kept = entry;
            kept += wanted(entry) ? 1 : 0;
        }
        size_ = static_cast<std::size_t>(kept - slots_.data());
    }

    /// Has the bucket to itself for as long as it lives, and is small enough for registers.
    class Writer {
    public:
        explicit Writer(Bucket& bucket) : bucket_(bucket) { load(); }
        ~Writer() { store(); }
        Writer(const Writer&) = delete;
        Writer& operator=(const Writer&) = delete;

        bool empty() const { return top_ == bottom_; }
        void push(PackedTile entry) { *top_++ = entry; }
        PackedTile pop() { return *--top_; }

        /// Room for a tile's four neighbours.
        void make_room() {
            if (top_ > limit_) [[unlikely]] {
                store();
                bucket_.make_room();
                load();
            }
        }

        /// Always writes the slot, and keeps it only if `condition` holds.
        void push_if(bool condition, PackedTile entry) {
            *top_ = entry;
            top_ += condition ? 1 : 0;
        }

    private:
        void load() {
            bottom_ = bucket_.slots_.data();
            top_ = bottom_ + bucket_.size_;
            limit_ = bottom_ + bucket_.slots_.size() - spare;
        }
        void store() { bucket_.size_ = static_cast<std::size_t>(top_ - bottom_); }

        Bucket& bucket_;
        PackedTile* bottom_ = nullptr;
        PackedTile* top_ = nullptr;
        PackedTile* limit_ = nullptr;
    };

private:
    static constexpr std::size_t spare = 4;

    void make_room() {
        if (size_ + spare > slots_.size()) {
            slots_.resize(2 * slots_.size());
        }
    }

    std::vector<PackedTile> slots_ = std::vector<PackedTile>(256);
    std::size_t size_ = 0;
};

}  // namespace catmaze
