#pragma once

#include <string>

#include "game/cli/console.hpp"
#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// What was asked and what was found.
struct Answer {
    const Grid& grid;
    Query query;
    const Solution& solution;
    double weight = 1;  ///< Of h.
};

enum class JsonDetail { Figures, Route, Steps };

/// One line of JSON.
void write_json(const Answer& answer, JsonDetail detail, const Sink& sink);

/// One line with the moves, the cost and the tiles expanded.
std::string summary(const Answer& answer);

/// A table of x, y, g, h and f for each tile of the route.
void write_steps(const Answer& answer, const Sink& sink);

/// The maze with its route marked: coloured blocks two columns wide, or else one letter a tile.
void write_drawing(const Answer& answer, bool color, const Sink& sink);

}  // namespace catmaze
