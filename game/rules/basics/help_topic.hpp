#pragma once

#include <cstdint>

namespace catmaze {

/// The pages of the help screen.
enum class HelpTopic : std::uint8_t { Mazes, Levels, Chase, ChaseForTwo, Race };

}  // namespace catmaze
