#pragma once

#include <concepts>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// An arena is wide, so a tall screen shows it with x and y swapped. The rules never know. The same
/// call leads from the arena to the screen and back.
struct Transpose {
    bool on = false;

    template <class Pair>
    requires std::same_as<Pair, Point> || std::same_as<Pair, Vec2> Pair
    operator()(Pair place) const {
        return on ? Pair{place.y, place.x} : place;
    }

    Size operator()(Size size) const { return on ? Size{size.height, size.width} : size; }

    Direction operator()(Direction way) const {
        return direction_between(Point{}, (*this)(offset(way)));
    }

    Grid operator()(const Grid& grid) const {
        Grid shown((*this)(grid.size()), Tile::Wall);
        grid.each_place([&](Point tile) { shown.set((*this)(tile), grid.at(tile)); });
        return shown;
    }
};

}  // namespace catmaze
