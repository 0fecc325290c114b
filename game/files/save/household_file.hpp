#pragma once

#include "game/files/save/carried_mazes.hpp"
#include "game/player/save_data.hpp"

namespace catmaze {

/// Everything that a household has, as one file carries it: a save, with My mazes and the drafts.
struct Household {
    SaveData data;
    std::vector<CarriedMaze> mazes;
    int unplayable_runs = 0;  ///< This device cannot play them, but carries them on.
    int bad_parts = 0;        ///< Fields that could not be read at all.
};

/// `data`, what other windows have stored since it was read, and all the mazes. The identities that
/// are missing are made from `drawn`. Throws an `Error` if a maze cannot be read.
std::string export_household(const engine::Store& store, SaveData data, std::uint64_t drawn);

/// Any save can be read as one. Both throw an `Error`, and the second names the file in it.
Household read_household(std::string_view text);
Household load_household(const std::string& path);

}  // namespace catmaze
