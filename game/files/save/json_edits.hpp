#pragma once

#include "game/files/native/json_fields.hpp"

namespace catmaze {

/// Makes in `stored` the changes that lead from `before` to `after`. `before` is what the game
/// understood of `stored`, so whatever it did not understand stays as it is.
void apply_changes(Json& stored, const Json& before, const Json& after);

}  // namespace catmaze
