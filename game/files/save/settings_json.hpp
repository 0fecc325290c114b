#pragma once

#include "game/files/native/json_fields.hpp"
#include "game/player/settings.hpp"

namespace catmaze {

Json settings_to_json(const Settings& settings);
Json machine_to_json(const Machine& machine);

// A setting that is missing or unfit takes its default.
Settings settings_from_json(const Json& json);
Machine machine_from_json(const Json& json);

}  // namespace catmaze
