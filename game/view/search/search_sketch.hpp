#pragma once

#include "game/view/search/search_picture.hpp"
#include "game/view/search/sketch.hpp"

namespace catmaze {

/// Any maze and its search in flat colours, for slides and paper. It needs `board_border` round it.
void sketch_board(Sketch& sketch, const SearchPicture& picture, Color walls);

/// In tiles, for the numbers along the edges.
inline constexpr double board_border = 0.8;

// The parts that the window shares with those. Each looks only at the tiles of `area`.
Color terrain_color(int cost);
/// g, h and f, or the one figure that the solver goes by. With `in_full`, g and h too.
void sketch_numbers(Sketch& sketch, const SearchPicture& picture, const OpenEntry& entry,
                    Vec2 centre, double side, bool in_full);
void sketch_jumps(Sketch& sketch, const SearchPicture& picture, Rect area);
/// A tile's cost, and a sign if h overestimates there.
void sketch_corners(Sketch& sketch, const SearchPicture& picture, Point place, Vec2 centre);
void sketch_more_goals(Sketch& sketch, const SearchPicture& picture);

}  // namespace catmaze
