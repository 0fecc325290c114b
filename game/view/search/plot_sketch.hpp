#pragma once

#include "engine/core/text/strings.hpp"
#include "game/search/comparison.hpp"
#include "game/view/sketch/sketch.hpp"

namespace catmaze {

/// In the sketch's units.
Vec2 plot_size(const Comparison& comparison);

/// A bar for the mean work of each solver, with a dot for each maze, and beside it the cost of its
/// routes.
void sketch_plot(Sketch& sketch, const Comparison& comparison, const engine::Strings& strings);

/// "cost 17", or how often it found the cheapest route.
engine::Message outcome_of(const Comparison::Summary& summary, int mazes);
Color bar_color(const Comparison::Summary& summary);

}  // namespace catmaze
