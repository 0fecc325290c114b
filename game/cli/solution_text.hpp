#pragma once

#include <string>

#include "game/cli/console.hpp"
#include "game/maze/recording/search_recording.hpp"
#include "game/maze/solvers/search.hpp"
#include "game/rules/adventure/level_search.hpp"

namespace catmaze {

/// What was asked and what was found, in a plain maze or in a level.
struct Answer {
    using StepVisitor = std::function<void(const PathStep&)>;

    struct Found {
        std::size_t moves = 0;
        double cost = 0;
        std::string letters;  ///< Only straight moves on tiles have these.
    };

    const Maze& maze;
    Point start;
    Point goal;
    std::optional<Found> route;
    int expanded = 0;
    /// A route may have millions of steps, so they are visited, not stored.
    std::function<void(const StepVisitor&)> each_step;
    bool counts_pixels = false;  ///< The maze is a picture that was read at a pixel a tile.
    bool has_diagonals = false;
    int decimals = 2;  ///< Of h and f along the route.
    std::optional<double> published;
    const SearchRecording* trace = nullptr;
};

/// The answer refers to `maze` and `solution`, which must outlive it. h is multiplied by `weight`.
Answer route_answer(const Maze& maze, const Query& query, const Solution& solution, double weight);
Answer path_answer(const Maze& maze, const SearchChoice& choice, const Finding& finding);
Answer level_answer(const TurnRules& rules, const LevelSolution& solution);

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
