#pragma once

#include <string_view>

namespace catmaze {

/// Whether `text` was meant as a level, right or wrong, rather than as some other form of maze.
/// It must not be empty.
bool looks_like_level(std::string_view text);

}  // namespace catmaze
