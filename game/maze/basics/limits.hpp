#pragma once

#include <cstddef>

namespace catmaze {

// A page has no threads, so its limits are low enough for all work to fit between two frames.
// cmake/targets.cmake gives each system's numbers.

inline constexpr int most_cells_a_side = CATMAZE_MOST_CELLS;
inline constexpr int most_tiles_a_side = 2 * most_cells_a_side + 1;
inline constexpr int most_pixels_a_side = CATMAZE_MOST_PIXELS;

/// In all, for a maze that is not a plain rectangle of squares.
inline constexpr int most_shaped_cells = CATMAZE_MOST_SHAPED_CELLS;

/// An SVG or a PDF has a shape for each stretch of wall. Past the desktop's limit, viewers cannot
/// open it.
inline constexpr int most_vector_tiles_a_side = CATMAZE_MOST_VECTOR_TILES;

/// An exported picture is drawn at most this large, unless its tiles would be under a pixel.
inline constexpr int most_drawn_pixels_a_side = CATMAZE_MOST_DRAWN_PIXELS;

/// A search of a level gives up once it has met this many positions.
inline constexpr int most_positions = CATMAZE_MOST_POSITIONS;

/// On a desktop, room for the largest maze at a separator and a character a tile in UTF-16.
inline constexpr std::size_t most_maze_bytes = std::size_t{CATMAZE_MOST_MIB} << 20U;
inline constexpr std::size_t most_text_bytes = std::size_t{CATMAZE_MOST_TEXT_MIB} << 20U;

/// A maze in text may be vast, so roads and other programs' formats are sought only in so much of
/// it.
inline constexpr std::size_t bytes_that_show_a_format = std::size_t{1} << 20U;

/// Room for an adjacency matrix of the most places.
inline constexpr std::size_t most_road_bytes = std::size_t{32} << 20U;

}  // namespace catmaze
