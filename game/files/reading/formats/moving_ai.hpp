#pragma once

// The benchmark formats of the Moving AI Lab.

#include <string_view>
#include <vector>

#include "game/files/native/parsed_maze.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

struct ScenarioLine {
    Point start;
    Point goal;
    std::optional<double> published;  ///< The length with diagonal moves.
};

bool is_moving_ai_map(std::string_view text);

// Both throw an `Error` with the line and the cause.

/// A `.map` file. It names no start or goal.
ParsedMaze read_moving_ai_map(std::string_view text);

/// The queries of a `.scen` file, each checked against the map.
std::vector<ScenarioLine> read_scenario(std::string_view text, const Grid& map);

}  // namespace catmaze
