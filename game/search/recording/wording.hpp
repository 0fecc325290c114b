#pragma once

#include "engine/core/text/message.hpp"
#include "game/search/heuristic_report.hpp"
#include "game/search/recording/search_recording.hpp"

namespace catmaze {

// How searches are spoken of, in the Lab, on paper and in pictures.

/// To one decimal place, or to `most_decimals` where that is needed to show it whole.
std::string figure_text(double value, int most_decimals = 1);

/// The number by which a solver ranks a place: f, g, h or the moves to it.
double ranking_figure(const OpenEntry& entry);

engine::Message solver_label(const Solver& solver);
engine::Message heuristic_label(Heuristic heuristic, const Maze& maze);
/// The solver's name, with its heuristic and weight where those are not its usual ones.
engine::Message search_name(const SearchRecording& search);
/// g, h and f, as far as this solver has them.
engine::Message figures_of(const Solver& solver, const OpenEntry& entry);
engine::Message report_text(const HeuristicReport& report);
/// Sentences that are enough to run the search by hand.
std::vector<engine::Message> rules_in_words(const Maze& maze, const SearchChoice& choice);

}  // namespace catmaze
