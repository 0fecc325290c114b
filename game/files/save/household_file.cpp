#include "game/files/save/household_file.hpp"

#include "engine/core/text/fingerprint.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/native/maze_title.hpp"
#include "game/files/save/if_possible.hpp"
#include "game/files/save/save_format.hpp"
#include "game/files/save/save_json.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {
namespace {

constexpr std::size_t most_household_bytes = std::max(most_save_bytes, most_maze_bytes);

void read_mazes(const Json& document, const char* group, Household& household) {
    if (!document.contains(group)) {
        return;
    }
    if (!document[group].is_array()) {
        ++household.bad_parts;
        return;
    }
    for (const Json& entry : document[group]) {
        std::optional<CarriedMaze> maze = if_possible([&] {
            return CarriedMaze{group, tidy_title(text_field(entry, "name")),
                               tidy_title(text_field(entry, "original_name")),
                               text_field(entry, "text")};
        });
        if (maze && (maze->group != my_mazes || !maze->name.empty())) {
            household.mazes.push_back(std::move(*maze));
        } else {
            ++household.bad_parts;
        }
    }
}

/// An earlier release gave none. What a player holds then stands in for it, so that importing the
/// same file again finds them.
void make_up_identities(SaveData& data) {
    for (Player& player : data.players) {
        if (player.identities.empty()) {
            SaveData alone;
            alone.players = {player};
            alone.chase.adopt(data.chase, player.id, player.id);
            player.identities.insert(
                fmt::format("{:016x}", engine::fingerprint(write_save(alone))));
        }
    }
}

}  // namespace

std::string export_household(const engine::Store& store, SaveData data, std::uint64_t drawn) {
    if (const auto stored =
            if_possible([&] { return read_save(store.read(save_name, most_save_bytes)); })) {
        data.add_progress(*stored);
    }
    data.give_identities(drawn);
    Json document = save_to_json(data);

    // Where nothing can be stored there are no mazes, and exporting is the only way to keep the
    // rest.
    if (if_possible([&] { return store.contains(save_name); }).has_value()) {
        for (CarriedMaze& maze : gather_mazes(store)) {
            document[maze.group].push_back({{"name", maze.name},
                                            {"original_name", maze.original_name},
                                            {"text", std::move(maze.text)}});
        }
    }
    std::string text = to_text(document);
    if (text.size() > most_household_bytes) {
        throw engine::Error("save.too_large", most_household_bytes >> 20U);
    }
    return text;
}

Household read_household(std::string_view text) {
    const Json document = parse_save(text);
    ReadSave save = save_from_json(document);
    Household household{.data = std::move(save.data),
                        .unplayable_runs = save.unplayable_runs,
                        .bad_parts = save.bad_parts - save.unplayable_runs};
    make_up_identities(household.data);
    for (const char* const group : maze_groups) {
        read_mazes(document, group, household);
    }
    return household;
}

Household load_household(const std::string& path) {
    const std::string text = engine::read_file(engine::path_from_utf8(path), most_household_bytes);
    try {
        return read_household(text);
    } catch (const engine::Error& error) {
        throw engine::Error("error.in_file", path, error.message());
    }
}

}  // namespace catmaze
