#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/core/text/message.hpp"
#include "game/maze/model/maze.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// What a reader finds in a file, before the start and the goal are settled.
struct ParsedMaze {
    struct Mark {
        Point place;
        int line = 0;  ///< In the file, from 1. A picture has none.
    };

    AnyBoard ground;
    std::vector<Mark> starts;
    std::vector<Mark> goals;
    std::vector<engine::Message> guesses;
    /// False for a picture that has a margin, whose corners may lie outside the maze.
    bool corners_may_be_ends = true;
    /// Set if the file gives ends that cannot be used, so that guessing others would be wrong.
    std::optional<engine::Message> unknown_ends;
    bool tiles_are_pixels = false;
    bool first_goal_leads = false;  ///< Otherwise the nearest of several is put first.
    std::optional<Route> route;     ///< From its own start, if the file has one.

    Grid& grid() { return std::get<Grid>(ground); }
    const Grid& grid() const { return std::get<Grid>(ground); }

    static ParsedMaze of(Maze maze);
};

/// A maze with the ends that are known, and each guess that it took to get them.
struct MazeFile {
    Maze maze;  ///< It has no goals if none is known.
    bool has_start = false;
    std::vector<engine::Message> guesses;
    std::optional<engine::Message> missing_end;  ///< Why the start or the goal is not known.
    bool tiles_are_pixels = false;
    std::optional<Route> route;

    std::optional<Point> start() const {
        return has_start ? std::optional{maze.start} : std::nullopt;
    }
    std::optional<Point> goal() const {
        return maze.goals.empty() ? std::nullopt : std::optional{maze.goal()};
    }
};

/// `from` and `to` win over marks, and marks over guesses. Throws if one of them is not on floor.
MazeFile settle_ends(ParsedMaze parsed, std::optional<Point> from = {},
                     std::span<const Point> to = {});

/// The openings in a grid's outer wall, in reading order; or nothing, if it has no such wall.
/// An opening may be several tiles wide, if the rest is plainly a wall.
std::optional<std::vector<Point>> gaps_in_border(const Grid& grid);

/// Whether a grid that has an inside is closed all round, but for these doors.
bool is_walled_in(const Grid& grid, std::span<const Point> doors);

/// Whether most of the grid's edge is wall.
bool has_outer_wall(const Grid& grid);

/// Throws an `Error` if a maze of this size is past the limit. Call it before allocating.
void check_tile_limit(std::int64_t width, std::int64_t height);

/// Makes that check, and then the grid.
Grid checked_grid(std::int64_t width, std::int64_t height, Tile fill);

/// The outermost places of a rectangle, each once, clockwise from its top left.
std::vector<Point> perimeter(engine::Rect area);

}  // namespace catmaze
