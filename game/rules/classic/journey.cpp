#include "game/rules/classic/journey.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "game/maze/basics/rng.hpp"
#include "game/maze/generators/generate.hpp"
#include "game/rules/classic/maze_appeal.hpp"

namespace catmaze {
namespace {

struct LandRecipe {
    Shape shape;
    /// Of the first seven levels, on a wide screen. A round maze has its rings as both.
    std::array<Size, levels_a_land - 1> sizes;
    const char* showpiece;
    int showpiece_side;
    int first_decisions;  ///< Each level has one more.
    int loops = 0;
    int mud = 0;
};

// clang-format off
constexpr std::array<LandRecipe, all_lands.size()> land_recipes{{
    {Shape::Square, {{{4, 3}, {5, 3}, {5, 4}, {6, 4},  {7, 5},  {8, 5},  {9, 6}}},  "cat",       13, 3},
    {Shape::Hex,    {{{6, 4}, {7, 5}, {8, 5}, {9, 6},  {10, 7}, {11, 7}, {12, 8}}}, "butterfly", 15, 5},
    {Shape::Round,  {{{4, 4}, {5, 5}, {5, 5}, {6, 6},  {6, 6},  {7, 7},  {7, 7}}},  "fish",      16, 5},
    {Shape::Woven,  {{{7, 5}, {8, 5}, {9, 6}, {10, 6}, {11, 7}, {12, 8}, {13, 8}}}, "house",     14, 6},
    {Shape::Square, {{{6, 4}, {7, 5}, {8, 5}, {9, 6},  {10, 6}, {11, 7}, {12, 8}}}, "star",      15, 6, 80, 22},
    {Shape::Square, {{{6, 4}, {7, 5}, {8, 5}, {9, 6},  {10, 6}, {11, 7}, {12, 8}}}, "moon",      15, 5},
}};
// clang-format on

const LandRecipe& recipe_of(Land land) {
    return land_recipes[static_cast<std::size_t>(land)];
}

/// Each lap begins a little larger than the last one ended, until a maze can be no larger.
Size journey_size(JourneyStop stop, bool tall) {
    const LandRecipe& recipe = recipe_of(stop.land);
    const int most = static_cast<int>(std::sqrt(most_shaped_cells));
    if (stop.is_showpiece()) {
        const int side = std::min(recipe.showpiece_side + 8 * stop.lap, most);
        return {side, side};
    }

    const Size first = recipe.sizes.at(stop.step);
    if (recipe.shape == Shape::Round) {
        const int rings = std::min(first.width + 4 * stop.lap, most * 2 / 5);
        return {rings, rings};
    }
    const Size wide{std::min(first.width + 8 * stop.lap, most),
                    std::min(first.height + 5 * stop.lap, most)};
    return tall ? Size{wide.height, wide.width} : wide;
}

/// Snow must make the shortest way dearer than another, and a canal's route must cross a bridge.
bool misses_the_point(const MazeAppeal& appeal, const MazeCode& code) {
    return (code.mud > 0 && appeal.shortest_is_cheapest) ||
           (code.shape == Shape::Woven && appeal.crossings == 0);
}

/// Lower is better.
auto rank_of(const MazeAppeal& appeal, const MazeCode& code, JourneyStop stop) {
    constexpr int most_moves = 200;
    const bool is_too_long = stop.lap == 0 && appeal.moves > most_moves;

    const int wanted = recipe_of(stop.land).first_decisions + stop.step +
                       (stop.is_showpiece() ? 2 : 0) + 12 * stop.lap;
    return std::tuple{is_too_long, misses_the_point(appeal, code),
                      std::abs(appeal.decisions - wanted), -appeal.temptations, -appeal.moves};
}

}  // namespace

const Outline& showpiece_of(Land land) {
    return parse_outline(recipe_of(land).showpiece);
}

MazeCode journey_maze(int level, std::uint64_t seed, bool tall) {
    const JourneyStop stop = JourneyStop::of(level);
    const LandRecipe& recipe = recipe_of(stop.land);

    // Wilson's algorithm favours no direction, and leaves many forks with long branches.
    MazeCode code{.generator = &parse_generator("wilson"),
                  .cells = journey_size(stop, tall),
                  .seed = seed,
                  .loops = recipe.loops,
                  .mud = recipe.mud,
                  .ends = 1,
                  .shape = stop.is_showpiece() ? Shape::Square : recipe.shape,
                  .outline = stop.is_showpiece() ? &showpiece_of(stop.land) : nullptr};

    // The choosing must not hold up a frame, so a larger maze has fewer rivals.
    constexpr std::int64_t cells_to_try = 6000;
    const auto candidates = std::min<std::int64_t>(cells_to_try / cell_count(code), 60);

    Rng rng(seed);
    MazeCode best = code;
    std::optional<decltype(rank_of({}, code, stop))> best_rank;
    bool is_dull = false;
    for (int tried = 0; tried < (is_dull ? 8 * candidates : candidates); ++tried) {
        code.seed = draw_short_seed(rng);
        const MazeAppeal appeal = appeal_of(generate(code));
        const auto rank = rank_of(appeal, code, stop);
        if (!best_rank || rank < *best_rank) {
            best = code;
            best_rank = rank;
            is_dull = misses_the_point(appeal, code);
        }
    }
    return best;
}

engine::Message land_label(Land land) {
    return engine::message("land." + std::string(name_of(land)));
}

}  // namespace catmaze
