#pragma once

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include "game/maze/cells/cell_graph.hpp"
#include "game/maze/roads/road_map.hpp"
#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// That a tour can visit.
inline constexpr int most_goals = 16;

using AnyBoard = std::variant<Grid, CellGraph, RoadMap>;

/// A board, with the cat's place and the mouse's.
struct Maze {
    Maze() = default;
    explicit Maze(AnyBoard of_board) : ground(std::move(of_board)) {}
    Maze(AnyBoard of_board, Point from, Point to)
        : ground(std::move(of_board)), start(from), goals{to} {}

    AnyBoard ground;
    Point start;
    std::vector<Point> goals{
        Point{}};  ///< Any will do for a search. The game's mouse is on the first.

    Point goal() const { return goals.front(); }
    bool is_goal(Point place) const { return std::ranges::count(goals, place) > 0; }

    const Board& board() const;

    // For readers, writers and editors. Only a maze of tiles has a grid, and the others are null
    // unless it is of their kind.
    bool is_tiled() const { return std::holds_alternative<Grid>(ground); }
    Grid& grid() { return std::get<Grid>(ground); }
    const Grid& grid() const { return std::get<Grid>(ground); }
    CellGraph* cells() { return std::get_if<CellGraph>(&ground); }
    const CellGraph* cells() const { return std::get_if<CellGraph>(&ground); }
    RoadMap* roads() { return std::get_if<RoadMap>(&ground); }
    const RoadMap* roads() const { return std::get_if<RoadMap>(&ground); }

    // These hold for every kind, although only tiles can have such things.
    const Pieces& pieces() const;
    std::optional<Scene> scene() const { return is_tiled() ? grid().scene : std::nullopt; }
    bool has_terrain() const { return is_tiled() && grid().has_terrain(); }
    int terrain_at(Point place) const { return is_tiled() ? grid().terrain_at(place) : 0; }
    bool is_outlined() const { return is_tiled() && grid().is_outlined(); }

    Shape shape() const { return cells() != nullptr ? cells()->layout().shape() : Shape::Square; }

    /// With pieces, where the cat stands is only a part of the position.
    bool is_level() const { return !pieces().empty(); }

    /// Whether it is only for the Lab and the solvers, because the game has no rules for it.
    bool is_only_for_study() const { return roads() != nullptr || has_terrain(); }

    friend bool operator==(const Maze&, const Maze&) = default;
};

/// The maze itself, unless it is a road map that has still to be laid out.
Maze ready_to_draw(Maze maze);

/// Throws an `Error` that names the start or the goal if it is off the maze or in a wall.
void check_ends(const Board& board, std::optional<Point> start, std::optional<Point> goal);

/// Throws an `Error` unless the cat and the mouse each have a tile of bare floor, as in a level.
void check_level_ends(const Maze& maze);

}  // namespace catmaze
