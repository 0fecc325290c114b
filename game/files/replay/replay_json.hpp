#pragma once

#include "game/files/native/json_fields.hpp"
#include "game/rules/run/any_replay.hpp"

// A game is stored in the same way in a replay file and in the save.

namespace catmaze {

Json run_to_json(const Replay& replay);
Replay run_from_json(const Json& json);

Json chase_to_json(const ChaseReplay& replay);
ChaseReplay chase_from_json(const Json& json);

}  // namespace catmaze
