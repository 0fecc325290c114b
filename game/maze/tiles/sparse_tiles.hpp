#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// A byte for each tile, 0 at first. Memory goes only to the patches that are written, so a short
/// trail through a huge maze stays small.
class SparseTiles {
public:
    explicit SparseTiles(Size size)
        : across_(size.width / side + 1),
          patches_(static_cast<std::size_t>(across_) * (size.height / side + 1)) {}

    std::uint8_t at(Point place) const {
        const auto& patch = patches_[patch_index(place)];
        return patch ? (*patch)[index_in_patch(place)] : 0;
    }

    void set(Point place, unsigned value) {
        auto& patch = patches_[patch_index(place)];
        if (!patch) {
            patch = std::make_unique<Patch>();
        }
        (*patch)[index_in_patch(place)] = static_cast<std::uint8_t>(value);
    }

private:
    static constexpr int side = 64;
    using Patch = std::array<std::uint8_t, std::size_t{side} * side>;

    int patch_index(Point place) const { return place.y / side * across_ + place.x / side; }
    static int index_in_patch(Point place) { return place.y % side * side + place.x % side; }

    int across_;
    std::vector<std::unique_ptr<Patch>> patches_;
};

}  // namespace catmaze
