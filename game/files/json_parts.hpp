#pragma once

#include "game/files/json_fields.hpp"
#include "game/rules/any_replay.hpp"
#include "game/rules/settings.hpp"

namespace catmaze {

// The things that more than one kind of document holds. Private to game/files.

/// A maze is stored in the same way in a file of its own and in a replay.
Json maze_to_json(const Maze& maze);
Maze maze_from_json(const Json& json);

Json settings_to_json(const Settings& settings);
Settings settings_from_json(const Json& json);

/// A run is stored in the same way in a replay file and in the save.
Json run_to_json(const Replay& replay);
Replay run_from_json(const Json& json);
Json chase_to_json(const ChaseReplay& replay);
ChaseReplay chase_from_json(const Json& json);

}  // namespace catmaze
