#include "game/files/writing/tables.hpp"

#include <iomanip>
#include <sstream>

#include <fmt/format.h>

#include "engine/core/text/text.hpp"
#include "game/files/writing/drawing/document_sketch.hpp"
#include "game/search/recording/wording.hpp"
#include "game/view/search/plot_sketch.hpp"

namespace catmaze {

namespace {

std::string csv_field(const std::string& raw) {
    const std::string text = engine::printable(raw);
    const bool looks_like_formula = engine::trim(text).find_first_of("=+-@") == 0;
    std::string safe = fmt::format("{}{}", looks_like_formula ? "'" : "", text);
    // Some spreadsheets part fields at semicolons.
    if (safe.find_first_of(",;\"") == std::string::npos) {
        return safe;
    }
    std::ostringstream quoted;
    quoted << std::quoted(safe, '"', '"');
    return quoted.str();
}

}  // namespace

std::string csv_line(const std::vector<std::string>& fields) {
    std::string line;
    for (const std::string& field : fields) {
        line += csv_field(field) + ',';
    }
    line.back() = '\n';
    return line;
}

std::string cost_text(std::optional<double> cost) {
    return cost ? figure_text(*cost, 6) : "";
}

void write_comparison_csv(const Comparison& comparison, const Sink& sink) {
    sink("maze,solver,found,moves,cost,best_cost,expanded\n");
    for (const Comparison::Row& row : comparison.rows()) {
        const char* const failure = row.gave_up ? "gave up" : "no";
        sink(csv_line({row.maze, std::string(row.solver->name), row.cost ? "yes" : failure,
                       row.cost ? std::to_string(row.moves) : "", cost_text(row.cost),
                       cost_text(row.best_cost), std::to_string(row.expanded)}));
    }
}

void write_comparison_plot(VectorDocument::Kind kind, const Comparison& comparison,
                           const engine::Strings& strings, const Sink& sink) {
    const double side = kind == VectorDocument::Kind::Png ? 50 : 30;
    const Vec2 size = plot_size(comparison) * side;
    VectorDocument document(kind, size, sink);
    document.rectangle({}, size + Vec2{1, 1});
    document.fill(colors::white);
    DocumentSketch sketch(document, {{}, side});
    sketch_plot(sketch, comparison, strings);
    document.finish();
}

}  // namespace catmaze
