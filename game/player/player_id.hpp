#pragma once

#include <cstdint>

namespace catmaze {

/// Tells players apart whatever they are called.
enum class PlayerId : std::int32_t { First = 1 };

}  // namespace catmaze
