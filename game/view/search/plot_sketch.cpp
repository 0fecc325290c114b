#include "game/view/search/plot_sketch.hpp"

#include <algorithm>
#include <cmath>

#include "game/search/recording/wording.hpp"
#include "game/view/search/axes.hpp"

namespace catmaze {
namespace {

constexpr double plot_left = 5.2;
constexpr double plot_width = 13;
constexpr double plot_top = 2.6;
constexpr double row_pitch = 1.4;

}  // namespace

Vec2 plot_size(const Comparison& comparison) {
    return {26, plot_top + row_pitch * static_cast<double>(comparison.summaries().size()) + 2};
}

engine::Message outcome_of(const Comparison::Summary& summary, int mazes) {
    if (summary.found == 0) {
        return engine::message(summary.gave_up > 0 ? "compare.gave_up" : "lab.no_route");
    }
    const std::string cost = figure_text(summary.mean_cost, mazes == 1 ? 2 : 1);
    return engine::message(mazes == 1 ? "compare.cost" : "compare.cheapest", cost, summary.cheapest,
                           summary.found);
}

Color bar_color(const Comparison::Summary& summary) {
    return summary.cheapest == summary.found ? colors::blue : colors::hint;
}

void sketch_plot(Sketch& sketch, const Comparison& comparison, const engine::Strings& strings) {
    const std::vector<Comparison::Summary> summaries = comparison.summaries();
    const Vec2 size = plot_size(comparison);
    const double most =
        std::ranges::max(comparison.rows(), {}, &Comparison::Row::expanded).expanded;
    constexpr double most_ticks = 6;
    const double tick = round_step(most / most_ticks);
    const int ticks = std::max(1, static_cast<int>(std::ceil(most / tick)));
    const auto x_of = [&](double expanded) {
        return plot_left + plot_width * expanded / (ticks * tick);
    };

    sketch.text(strings.text(engine::message("compare.heading", comparison.mazes())),
                {size.x / 2, 0.9}, 0.8, size.x - 2, colors::ink);
    sketch.text(strings.text(engine::message("compare.key")), {size.x / 2, 1.8}, 0.45, size.x - 2,
                colors::soft_ink);
    for (int mark = 0; mark <= ticks; ++mark) {
        sketch.line({x_of(mark * tick), plot_top}, {x_of(mark * tick), size.y - 1.8}, 0.03,
                    colors::button_edge);
        sketch.text(figure_text(mark * tick), {x_of(mark * tick), size.y - 1.3}, 0.5, 2,
                    colors::ink);
    }

    double y = plot_top + row_pitch / 2;
    for (const Comparison::Summary& summary : summaries) {
        sketch.text(strings.text(solver_label(*summary.solver)), {plot_left / 2, y}, 0.6,
                    plot_left - 0.6, colors::ink);
        sketch.box({(plot_left + x_of(summary.mean_expanded)) / 2, y},
                   {x_of(summary.mean_expanded) - plot_left, 0.8}, 0, bar_color(summary));
        for (std::size_t maze = 0; maze < summary.expanded.size(); ++maze) {
            sketch.disc(
                {x_of(summary.expanded[maze]), y + 0.11 * static_cast<double>(maze % 5) - 0.22},
                0.14, colors::ink);
        }
        const double right = plot_left + plot_width;
        sketch.text(strings.text(outcome_of(summary, comparison.mazes())),
                    {(right + size.x) / 2, y}, 0.52, size.x - right - 0.8, bar_color(summary));
        y += row_pitch;
    }
}

}  // namespace catmaze
