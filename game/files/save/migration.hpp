#pragma once

#include "game/files/native/json_fields.hpp"

namespace catmaze {

/// Rearranges a save of format 1, which releases 1.0.0 and 1.1.0 wrote, as format 2. Whatever
/// is damaged or unknown is still there for the reader to judge.
Json from_format_one(Json save);

}  // namespace catmaze
