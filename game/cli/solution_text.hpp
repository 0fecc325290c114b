#pragma once

#include <string>

#include "game/cli/console.hpp"
#include "game/rules/adventure/level_search.hpp"
#include "game/search/recording/search_recording.hpp"

namespace catmaze {

/// What was found in a plain maze or in a level. A level's moves are its turns.
struct Answer {
    using StepVisitor = std::function<void(const PathStep&)>;

    const Maze& maze;
    const SearchResult& result;

    /// A route may have millions of steps, so they are visited, not stored.
    std::function<void(const StepVisitor&)> visit_steps;

    bool counts_pixels = false;  ///< The maze is a picture that was read at a pixel a tile.
    bool has_diagonals = false;
    bool is_tour = false;
    int decimals = 2;  ///< Of h and f along the route.
    std::optional<double> published;
    const SearchRecording* trace = nullptr;

    void each_step(const StepVisitor& visit) const {
        if (result.found()) {
            visit_steps(visit);
        }
    }
};

inline constexpr int exact_decimals = 6;

enum class JsonDetail { Figures, Route, Steps };

/// One line of JSON.
void write_json(const Answer& answer, JsonDetail detail, const Sink& sink);

/// One line with the moves, the cost and the tiles expanded.
std::string summary(const Answer& answer);

/// A table of x, y, g, h and f for each tile of the route.
void write_steps(const Answer& answer, const Sink& sink);

/// The same for each expansion, with the open list after it.
void write_trace(const SearchRecording& search, const Sink& sink);

/// The maze with its route marked: coloured blocks two columns wide, or else one letter a tile.
void write_drawing(const Answer& answer, bool color, const Sink& sink);

}  // namespace catmaze
