#pragma once

// Where in a picture a maze may be, if its walls are of one tone.

#include "game/files/reading/guess/picture/two_tone.hpp"

namespace catmaze {

/// The smallest rectangle round both.
engine::Rect joined(engine::Rect one, engine::Rect other);

/// Whether there is blank space on every side of `drawn`.
bool has_margin(const TwoTone& picture, engine::Rect drawn);

/// The smallest rectangle round all that is drawn within `area`, in that tone or in paint.
engine::Rect drawn_part(const TwoTone& picture, Tone walls, engine::Rect area);

/// The same for the whole picture, with even what is faint, such as the lines of a grid.
engine::Rect faintly_drawn_part(const TwoTone& picture, Tone walls);

/// The few largest drawings that stand apart, as a maze does from a caption or a window's frame.
std::vector<engine::Rect> separate_drawings(const TwoTone& picture, Tone walls);

/// From the first to the last long line each way, which leaves out whatever touches an outer wall.
engine::Rect between_long_lines(const TwoTone& picture, Tone walls, engine::Rect area);

}  // namespace catmaze
