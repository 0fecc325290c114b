#pragma once

#include "game/files/native/json_fields.hpp"
#include "game/player/save_data.hpp"

namespace catmaze {

/// What could be made of a save. One bad or missing part never costs the rest.
struct ReadSave {
    SaveData data;
    int bad_parts = 0;        ///< Fields and runs that are there, but could not be read.
    int unplayable_runs = 0;  ///< Those of them that `data` carries all the same.
    /// Where the sections should be that are not there, or are of the wrong kind.
    std::vector<Json::json_pointer> missing;
};

/// Brings an earlier format up to date. Throws `NewerFormat` for a later release's save, and
/// `Error` for a text that is no save.
Json parse_save(std::string_view text);

ReadSave save_from_json(const Json& document);
Json save_to_json(const SaveData& data);

}  // namespace catmaze
