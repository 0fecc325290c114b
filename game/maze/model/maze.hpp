#pragma once

#include <optional>

#include "game/maze/grid/pieces.hpp"
#include "game/maze/model/places.hpp"
#include "game/maze/model/scene.hpp"

namespace catmaze {

/// A maze, with the cat's place and the mouse's. A square one is tiles in `grid`, and with pieces
/// it is a level, which the solvers cannot solve. Any other shape is cells in `graph`, and has no
/// tiles.
struct Maze {
    Grid grid{{0, 0}, Tile::Wall};
    Point start;
    Point goal;
    Pieces pieces;
    std::optional<CellGraph> graph;
    std::optional<Scene> scene;  ///< Without one, its shape or its pieces decide its look.

    Places places() const { return graph ? Places(*graph) : Places(grid); }
    Shape shape() const { return graph ? graph->layout().shape() : Shape::Square; }
    bool is_level() const { return !pieces.empty(); }
    bool is_bare_floor(Point place) const {
        return grid.at(place) == Tile::Floor && !pieces.at(place);
    }

    friend bool operator==(const Maze&, const Maze&) = default;
};

/// Throws an `Error` that names the start or the goal if it is off the maze or in a wall.
void check_ends(Places places, std::optional<Point> start, std::optional<Point> goal);

/// Throws an `Error` unless the cat and the mouse each have a tile of bare floor, as in a level.
void check_level_ends(const Maze& maze);

}  // namespace catmaze
