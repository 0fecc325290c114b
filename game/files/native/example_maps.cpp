#include "game/files/native/example_maps.hpp"

#include <fmt/format.h>

#include "engine/core/text/assets.hpp"
#include "game/files/native/json_maze.hpp"

namespace catmaze {

std::optional<NamedMaze> example_map(std::string_view code) {
    for (const std::string_view name : example_map_names) {
        if (code == fmt::format("map-{}", name)) {
            const Json document =
                parse_maze_document(engine::asset(fmt::format("maps/{}.json", name)));
            return NamedMaze{std::string(code),
                             std::make_shared<const Maze>(maze_from_json(document))};
        }
    }
    return std::nullopt;
}

}  // namespace catmaze
