#include "game/rules/adventure/level_quality.hpp"

#include <bit>

#include "game/maze/model/maze_text.hpp"
#include "game/rules/adventure/soundness.hpp"

namespace catmaze {
namespace {

/// Whether the square of four tiles that ends at `corner` is a chequerboard. Walls that touch at a
/// corner only look like a gap, and are none.
bool is_false_gap(const Grid& grid, Point corner) {
    const bool here = grid.is_open(corner);
    const bool beside = grid.is_open(corner + Direction::Left);
    const bool above = grid.is_open(corner + Direction::Up);
    const bool across = grid.is_open(corner + Direction::Left + Direction::Up);
    return here == across && beside == above && here != beside;
}

int count_false_gaps(const Grid& grid) {
    int count = 0;
    for (const Point corner :
         points_in(engine::Rect{1, 1, grid.size().width - 1, grid.size().height - 1})) {
        count += is_false_gap(grid, corner) ? 1 : 0;
    }
    return count;
}

/// How often the best route does what a player would not think of first.
int count_surprises(const TurnRules& rules, const Plan& plan) {
    int surprises = 0;
    bool was_retreating = false;
    for (const Outcome& turn : outcomes_of(rules, rules.start(), plan)) {
        const Point mouse = turn.before.mouse;
        const bool retreats = manhattan(turn.after.cat, mouse) >= manhattan(turn.before.cat, mouse);
        surprises += retreats && !was_retreating ? 1 : 0;
        surprises += turn.jumped() || turn.after.taken != turn.before.taken ? 1 : 0;
        was_retreating = retreats;
    }
    return surprises;
}

/// Twice the base-2 logarithm, in whole numbers, so that every platform agrees.
int magnitude(int count) {
    const auto wide = static_cast<std::uint64_t>(count);
    return static_cast<int>(std::bit_width(wide * wide));
}

}  // namespace

int quality_of(const TurnRules& rules, const LevelMetrics& figures, int wanted_par) {
    const Grid& grid = rules.maze().grid();
    const int depth = 6 * magnitude(figures.difficulty);
    const int surprise = 6 * count_surprises(rules, figures.plan);
    const int peril = std::min(figures.traps, 12);
    const int vagueness = 5 * magnitude(figures.best_routes);
    const int wrong_length = 10 * std::abs(figures.par - wanted_par);
    const int waste = 5 * (static_cast<int>(grid.open_count()) - figures.tiles_used);
    const int ugliness = 8 * count_false_gaps(grid);
    return depth + surprise + peril - vagueness - wrong_length - waste - ugliness;
}

int count_flaws(const TurnRules& rules, const LevelMetrics& figures, const Recipe& recipe) {
    int flaws = plain_walk_makes_par(rules, figures.par) ? 1 : 0;
    for (const Simplified& simpler : without_each_idea(rules.maze())) {
        flaws += is_best_plan(simpler.maze, figures.plan) ? 1 : 0;
    }
    // Everything that the recipe offers must appear.
    const std::string text = native_text(rules.maze());
    for (const char wanted : recipe.ground + recipe.doorways) {
        const std::string_view symbols = wanted == '>' ? "<>^v" : std::string_view(&wanted, 1);
        flaws += text.find_first_of(symbols) == std::string::npos ? 1 : 0;
    }
    const bool too_short = 3 * figures.par < 2 * recipe.par;
    return flaws + (too_short ? 1 : 0);
}

}  // namespace catmaze
