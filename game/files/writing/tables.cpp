#include "game/files/writing/tables.hpp"

#include "engine/core/text/text.hpp"
#include "game/files/writing/drawing/document_sketch.hpp"
#include "game/maze/recording/wording.hpp"
#include "game/view/search/plot_sketch.hpp"

namespace catmaze {

std::string csv_line(const std::vector<std::string>& fields) {
    std::string line;
    for (const std::string& field : fields) {
        std::string text = engine::printable(field);
        const std::string_view first = engine::trim(text).substr(0, 1);
        if (!first.empty() && std::string_view("=+-@").find(first) != std::string_view::npos) {
            text.insert(0, "'");
        }
        // Some spreadsheets part fields at semicolons.
        if (text.find_first_of(",;\"") != std::string::npos) {
            for (std::size_t at = text.find('"'); at != std::string::npos;
                 at = text.find('"', at + 2)) {
                text.insert(at, "\"");
            }
            text.insert(0, "\"").push_back('"');
        }
        line.append(text).push_back(',');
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
        sink(csv_line({row.maze, std::string(row.solver->name), row.cost ? "yes" : "no",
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
