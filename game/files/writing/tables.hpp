#pragma once

#include "engine/core/text/strings.hpp"
#include "game/files/writing/drawing/vector_document.hpp"
#include "game/search/comparison.hpp"

namespace catmaze {

/// A line of a CSV file. No field can become a formula in a spreadsheet.
std::string csv_line(const std::vector<std::string>& fields);
/// Exact to a millionth, or empty.
std::string cost_text(std::optional<double> cost);

void write_comparison_csv(const Comparison& comparison, const Sink& sink);
void write_comparison_plot(VectorDocument::Kind kind, const Comparison& comparison,
                           const engine::Strings& strings, const Sink& sink);

}  // namespace catmaze
