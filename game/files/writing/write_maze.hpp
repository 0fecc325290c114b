#pragma once

#include <span>
#include <string>

#include "game/files/native/native_format.hpp"
#include "game/maze/basics/progress.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// What a file cannot hold, in words for the user.
using Losses = std::vector<engine::Message>;

/// What decides whether a format can hold a maze.
struct MazeBounds {
    Shape shape = Shape::Square;
    Size tiles;
    bool is_road_map = false;

    bool is_tiled() const { return shape == Shape::Square && !is_road_map; }
    static MazeBounds of(const Maze& maze) {
        return {maze.shape(), maze.board().extent(), maze.roads() != nullptr};
    }
};

/// What a file is to show of the best route.
enum class RouteShown : std::uint8_t { None, OnFloor, ThroughMud };

/// A row of the table that feeds `-o` and the Export screen.
struct MazeFormat {
    std::string_view name;  ///< The extension, with its dot.
    void (*writer)(const Maze& maze, const Route* route, const Sink& sink,
                   const Progress& progress);
    /// What writing would drop.
    Losses (*losses)(const Maze& maze, RouteShown route);
    bool holds_shapes = false;
    int most_tiles = most_tiles_a_side;  ///< A side.

    /// `route` may be null.
    Losses write(const Maze& maze, const Route* route, const Sink& sink,
                 const Progress& progress = {}) const;
    /// Throws an `Error` if the format cannot hold such a maze.
    void check_holds(MazeBounds bounds) const;
};

std::span<const MazeFormat> all_formats();

/// By the extension, in either case. A name without one is text, or JSON for a shape that text
/// cannot hold. Throws an `Error` that lists them.
const MazeFormat& format_for(const std::string& path, MazeBounds bounds = {});

}  // namespace catmaze
