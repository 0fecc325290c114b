#pragma once

#include <optional>
#include <vector>

#include "game/maze/model/places.hpp"
#include "game/maze/roads/road_map.hpp"
#include "game/maze/tiles/pieces.hpp"
#include "game/maze/tiles/scene.hpp"

namespace catmaze {

inline constexpr int most_goals = 16;
inline constexpr int highest_terrain_cost = 9;

/// A maze, with the cat's place and the mouse's. A square one is tiles in `grid`, and with pieces
/// it is a level, which the solvers cannot solve. Any other shape is cells in `graph`, and has no
/// tiles. A road map has neither, and its places are `{index, 0}`.
struct Maze {
    Grid grid{{0, 0}, Tile::Wall};
    Point start;
    Point goal;
    Pieces pieces;
    std::optional<CellGraph> graph;
    std::optional<Scene> scene;  ///< Without one, its shape or its pieces decide its look.

    std::optional<RoadMap> roads;
    /// What each tile costs to enter, row by row, or 0 where its `Tile` decides. Empty if that is
    /// everywhere.
    std::vector<std::uint8_t> terrain;
    std::vector<Point> more_goals;  ///< For a search that visits every goal.

    /// Not for a road map.
    Places places() const { return graph ? Places(*graph) : Places(grid); }
    Shape shape() const { return graph ? graph->layout().shape() : Shape::Square; }
    bool is_level() const { return !pieces.empty(); }
    bool is_bare_floor(Point place) const {
        return grid.at(place) == Tile::Floor && !pieces.at(place);
    }

    /// Whether it is only for the Lab and the solvers, because the game has no rules for it.
    bool is_only_for_study() const { return roads || !terrain.empty(); }
    bool is_tiled() const { return !roads && !graph; }
    int terrain_at(Point tile) const {
        return terrain.empty()
                   ? 0
                   : terrain[static_cast<std::size_t>(tile.y) * grid.size().width + tile.x];
    }
    void set_terrain(Point tile, int cost);
    std::vector<Point> all_goals() const;

    // These hold for every kind of maze. A road map must have been laid out for the last three.
    Size table_size() const {
        return roads ? Size{static_cast<int>(roads->places.size()), 1} : places().size();
    }
    Size extent() const { return roads ? roads->canvas : places().extent(); }
    Vec2 centre(Point place) const {
        return roads ? roads->places[place.x].position.value() : places().centre(place);
    }
    std::optional<Point> place_at(Vec2 position) const;

    friend bool operator==(const Maze&, const Maze&) = default;
};

/// The maze itself, unless it is a road map that has still to be laid out.
Maze ready_to_draw(Maze maze);

/// Throws an `Error` that names the start or the goal if it is off the maze or in a wall.
void check_ends(Places places, std::optional<Point> start, std::optional<Point> goal);

/// Throws an `Error` unless the cat and the mouse each have a tile of bare floor, as in a level.
void check_level_ends(const Maze& maze);

}  // namespace catmaze
