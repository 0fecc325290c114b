#include "game/maze/cells/cell_graph.hpp"

#include <algorithm>

#include "game/maze/basics/rng.hpp"

namespace catmaze {
namespace {

constexpr std::uint8_t packed_cell(Tile tile, unsigned sides) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(tile) << most_exits | sides);
}

std::uint64_t scrambled(std::uint64_t high, std::uint64_t low) {
    return Rng(high << 32U | low).next();
}

}  // namespace

CellGraph::CellGraph(std::shared_ptr<const Layout> layout, Tile fill)
    : layout_(std::move(layout)),
      size_(layout_->table_size()),
      cells_(size_.count(), packed_cell(Tile::Wall, 0)),
      fingerprint_(scrambled(size_.width, size_.height) + static_cast<unsigned>(layout_->shape())) {
    if (fill != Tile::Wall) {
        layout_->each_cell([&](Point cell) { set(cell, fill); });
    }
}

void CellGraph::set(Point cell, Tile tile) {
    store(cell, tile, open_sides(cell));
}

std::int64_t CellGraph::count(Tile tile) const {
    return std::ranges::count(cells_, tile,
                              [](unsigned cell) { return static_cast<Tile>(cell >> most_exits); });
}

WayList CellGraph::ways(Point cell) const {
    WayList list;
    for (unsigned side = 0; side < most_exits; ++side) {
        if (is_open(cell, exit_number(side))) {
            list.add(*layout_->neighbour(cell, exit_number(side)));
        }
    }
    return list;
}

void CellGraph::set_passage(Point cell, Way way, bool open) {
    for (const auto& [end, side] : {std::pair{cell, way.exit}, std::pair{way.to, way.back}}) {
        const unsigned bit = 1U << catmaze::index_of(side);
        store(end, at(end), open ? open_sides(end) | bit : open_sides(end) & ~bit);
    }
}

void CellGraph::store(Point cell, Tile tile, unsigned sides) {
    // Each cell has its share in the fingerprint, and a second XOR takes a share out again.
    std::uint8_t& stored = cells_[index_of(cell)];
    fingerprint_ ^= scrambled(index_of(cell), stored);
    stored = packed_cell(tile, sides);
    fingerprint_ ^= scrambled(index_of(cell), stored);
}

Vec2 CellGraph::between(Point from, Point to, double fraction) const {
    const Vec2 straight = Board::between(from, to, fraction);
    if (from == to) {
        return straight;
    }
    // The line is bent into a parabola, which is at the door halfway.
    const Vec2 bend = door(from, way_between(from, to).exit) - Board::between(from, to, 0.5);
    return straight + bend * (4 * fraction * (1 - fraction));
}

}  // namespace catmaze
