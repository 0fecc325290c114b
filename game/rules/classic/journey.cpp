#include "game/rules/classic/journey.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include <fmt/core.h>

#include "engine/core/choices.hpp"
#include "game/maze/basics/rng.hpp"
#include "game/maze/generators/generate.hpp"
#include "game/rules/classic/hiding.hpp"
#include "game/rules/classic/maze_appeal.hpp"

namespace catmaze {
namespace {

struct LandRecipe {
    Shape shape;
    /// Wilson's algorithm leaves many forks, but between cells its routes are very short.
    const char* generator;
    /// Of the first seven levels, on a wide screen. A round maze has its rings as both.
    std::array<Size, levels_a_land - 1> sizes;
    /// A level with a twist is made of squares, whatever the land's shape.
    std::array<Twist, levels_a_land> twists;
    const char* showpiece;
    int showpiece_side;
    int first_walk;  ///< As `MazeAppeal` counts it.
    int last_walk;
    int first_decisions;  ///< Each level has one more.
    int loops = 0;
    int mud = 0;
};

// clang-format off
constexpr Twist none = Twist::None;
constexpr Twist key = Twist::Key;
constexpr Twist flap = Twist::Flap;
constexpr Twist runner = Twist::Runner;

constexpr std::array<LandRecipe, all_lands.size()> land_recipes{{
    {Shape::Square, "wilson",       {{{4, 3}, {5, 3}, {6, 4}, {6, 4},  {7, 5},  {7, 5},  {9, 6}}},
     {none, none, key, none, flap, key, runner, none},    "cat",       11, 12, 38, 3},
    {Shape::Hex,    "growing-tree", {{{8, 6}, {9, 6}, {8, 5}, {10, 7}, {9, 6},  {11, 8}, {10, 6}}},
     {none, none, key, none, flap, none, runner, none},   "butterfly", 13, 34, 48, 5},
    {Shape::Round,  "growing-tree", {{{6, 6}, {6, 6}, {9, 6}, {7, 7},  {7, 7},  {10, 6}, {9, 9}}},
     {none, none, key, none, none, flap, none, none},     "fish",      15, 38, 52, 6},
    {Shape::Woven,  "growing-tree", {{{10, 7}, {11, 7}, {11, 7}, {12, 8}, {12, 8}, {12, 8}, {13, 9}}},
     {none, none, runner, none, none, flap, none, none},  "house",     14, 42, 54, 6},
    {Shape::Square, "wilson",       {{{9, 5}, {10, 7}, {11, 7}, {11, 8}, {12, 8}, {12, 9}, {13, 9}}},
     {none, none, key, none, none, runner, none, none},   "star",      16, 46, 66, 8, 70, 22},
    {Shape::Square, "wilson",       {{{9, 6}, {10, 6}, {11, 7}, {11, 7}, {12, 8}, {12, 8}, {13, 9}}},
     {none, none, flap, none, none, key, none, none},     "moon",      15, 46, 62, 8},
}};
// clang-format on

const LandRecipe& recipe_of(Land land) {
    return land_recipes[static_cast<std::size_t>(land)];
}

Shape shape_at(JourneyStop stop) {
    const bool needs_squares = stop.is_showpiece() || stop.twist() != Twist::None;
    return needs_squares ? Shape::Square : recipe_of(stop.land).shape;
}

/// Each lap begins a little larger than the last one ended, until a maze can be no larger.
Size journey_size(JourneyStop stop, MazeFit fit) {
    const LandRecipe& recipe = recipe_of(stop.land);
    const int most = stop.twist() != Twist::None ? most_twisted_side
                                                 : static_cast<int>(std::sqrt(most_shaped_cells));
    const auto side = [&](int first, int growth, int least) {
        const int usual = std::min(first + growth * stop.lap, most);
        return fit.little ? std::max(least, (usual * 3 + 2) / 4) : usual;
    };

    if (stop.is_showpiece()) {
        const int both = side(recipe.showpiece_side, 8, least_outline_side);
        return {both, both};
    }
    const Size first = recipe.sizes.at(stop.step);
    if (shape_at(stop) == Shape::Round) {
        const int rings = std::min(side(first.width, 4, 3), most * 2 / 5);
        return {rings, rings};
    }
    const Size wide{side(first.width, 8, 3), side(first.height, 5, 3)};
    return fit.tall ? Size{wide.height, wide.width} : wide;
}

/// Snow must make the shortest way dearer than another, a canal's route must cross a bridge, a
/// twist must matter, and there must be things to find.
bool misses_the_point(const MazeAppeal& appeal, const MazeCode& code) {
    return (code.mud > 0 && appeal.shortest_is_cheapest) ||
           (code.shape == Shape::Woven && appeal.crossings == 0) ||
           (code.twist != Twist::None && !appeal.uses_its_twist) || appeal.hiding_places < 2;
}

/// How much too long or too short the route is. After the first lap it may be any length.
int walk_miss(const MazeAppeal& appeal, JourneyStop stop, MazeFit fit) {
    const LandRecipe& recipe = recipe_of(stop.land);
    const int usual = recipe.first_walk +
                      (recipe.last_walk - recipe.first_walk) * stop.step / (levels_a_land - 1);
    const int wanted = fit.little ? usual * 3 / 4 : usual;
    // Loops make a long route with few forks rare.
    const int slack = recipe.loops > 0 && !fit.little ? wanted / 4 : wanted / 10;
    return stop.lap > 0 ? 0 : std::max(0, std::abs(appeal.walk - wanted) - slack);
}

/// Lower is better.
auto rank_of(const MazeAppeal& appeal, const MazeCode& code, JourneyStop stop, MazeFit fit) {
    const int usual = recipe_of(stop.land).first_decisions + stop.step +
                      (stop.is_showpiece() ? 2 : 0) + 12 * stop.lap;
    const int decisions = fit.little ? usual * 3 / 4 : usual;
    return std::tuple{misses_the_point(appeal, code), walk_miss(appeal, stop, fit),
                      appeal.hiding_places < treasures_in_a_maze,
                      std::abs(appeal.decisions - decisions), -appeal.temptations};
}

}  // namespace

Twist JourneyStop::twist() const {
    return recipe_of(land).twists.at(step);
}

std::optional<int> JourneyStop::kitten() const {
    constexpr std::array<int, kittens_a_land> steps_with_kittens{1, 4};
    const auto which = engine::index_in(steps_with_kittens, step);
    if (!which) {
        return std::nullopt;
    }
    return static_cast<int>(land) * kittens_a_land + static_cast<int>(*which);
}

std::string kitten_name(int kitten) {
    return fmt::format("{}-{}", name_of(all_lands.at(kitten / kittens_a_land)),
                       kitten % kittens_a_land + 1);
}

const Outline& showpiece_of(Land land) {
    return parse_outline(recipe_of(land).showpiece);
}

MazeCode journey_maze(int level, std::uint64_t seed, MazeFit fit) {
    const JourneyStop stop = JourneyStop::of(level);
    const LandRecipe& recipe = recipe_of(stop.land);
    const bool is_twisted = stop.twist() != Twist::None;
    MazeCode code{.generator = &parse_generator(shape_at(stop) == Shape::Square ? "wilson"
                                                                                : recipe.generator),
                  .cells = journey_size(stop, fit),
                  .seed = seed,
                  .loops = is_twisted ? 0 : recipe.loops,
                  .mud = is_twisted ? 0 : recipe.mud,
                  .ends = 1,
                  .shape = shape_at(stop),
                  .outline = stop.is_showpiece() ? &showpiece_of(stop.land) : nullptr,
                  .twist = stop.twist()};

    // The choosing must not hold up a frame, so a larger maze has fewer rivals.
    // A running mouse makes each of them much more work.
    const std::int64_t cells_to_try = code.twist == Twist::Runner ? 2400 : 6000;
    const auto candidates = std::min<std::int64_t>(cells_to_try / cell_count(code), 60);

    Rng rng(seed);
    MazeCode best = code;
    std::optional<decltype(rank_of({}, code, stop, fit))> best_rank;
    bool is_dull = false;
    for (int tried = 0; tried < (is_dull ? 8 * candidates : candidates); ++tried) {
        code.seed = draw_short_seed(rng);
        const MazeAppeal appeal = appeal_of(generate(code));
        const auto rank = rank_of(appeal, code, stop, fit);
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
