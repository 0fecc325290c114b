#include <iostream>
#include <set>

#include "game/maze/generators/generate.hpp"
#include "game/rules/classic/maze_appeal.hpp"
#include "game/rules/run/replay.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

constexpr int seeds_tried = 21;

std::vector<MazeAppeal> appeals_at(int level, bool little = false) {
    std::vector<MazeAppeal> appeals;
    appeals.reserve(seeds_tried);
    for (int seed = 0; seed < seeds_tried; ++seed) {
        appeals.push_back(appeal_of(generate(journey_maze(level, seed, {seed % 2 == 0, little}))));
    }
    return appeals;
}

int median_of(std::vector<MazeAppeal> appeals, int MazeAppeal::*figure) {
    std::ranges::sort(appeals, {}, figure);
    return appeals[appeals.size() / 2].*figure;
}

/// It prints the figures that the manual gives.
TEST(JourneyLevels, DecisionsRiseThroughEachLandAndNoRouteIsLong) {
    int before = 0;
    for (int level = 1; level <= levels_a_lap; ++level) {
        const JourneyStop stop = JourneyStop::of(level);
        const std::vector<MazeAppeal> appeals = appeals_at(level);
        const int decisions = median_of(appeals, &MazeAppeal::decisions);
        const int most_moves = std::ranges::max(appeals, {}, &MazeAppeal::moves).moves;
        std::cout << "Level " << level << ": length " << median_of(appeals, &MazeAppeal::walk)
                  << ", " << decisions << " decisions, "
                  << median_of(appeals, &MazeAppeal::temptations) << " tempting, at most "
                  << most_moves << " moves\n";

        EXPECT_GT(decisions, stop.step == 0 ? 2 : before) << level;
        EXPECT_GE(median_of(appeals, &MazeAppeal::temptations), 1) << level;
        EXPECT_LE(most_moves, 200) << level;
        if (stop.land == Land::Snowfield && stop.twist() == Twist::None) {
            EXPECT_TRUE(std::ranges::none_of(appeals, &MazeAppeal::shortest_is_cheapest)) << level;
        }
        before = decisions;
    }
}

TEST(JourneyLevels, NoRouteIsMuchLongerOrShorterThanTheOneBefore) {
    for (const bool little : {false, true}) {
        int before = 0;
        for (int level = 1; level <= levels_a_lap; ++level) {
            const std::vector<MazeAppeal> appeals = appeals_at(level, little);
            const int walk = median_of(appeals, &MazeAppeal::walk);
            EXPECT_GE(walk, before * 2 / 3) << level;
            EXPECT_LE(walk, std::max(12, before * 3 / 2)) << level;
            before = walk;

            for (const MazeAppeal& appeal : appeals) {
                EXPECT_GE(appeal.hiding_places, 2) << level;
                EXPECT_EQ(appeal.uses_its_twist, JourneyStop::of(level).twist() != Twist::None);
            }
        }
    }
}

TEST(JourneyLevels, NoThreeInARowPlayAlikeAndEachBringsOneNewIdeaAtMost) {
    std::vector<std::set<std::string>> levels;
    std::set<std::string> known{"square", ""};
    for (int level = 1; level <= 2 * levels_a_lap; ++level) {
        const MazeSource source = classic_level(level, {1});
        const MazeCode& code = *source.code();
        levels.push_back({std::string(name_of(code.shape)), std::string(name_of(code.twist)),
                          code.outline != nullptr ? "outline" : "", code.mud > 0 ? "snow" : "",
                          campaign_of(source).by_lantern ? "dark" : ""});
        const std::size_t before = known.size();
        known.insert(levels.back().begin(), levels.back().end());
        EXPECT_LE(known.size(), before + 1) << level;
        EXPECT_FALSE(level > 2 && levels[level - 1] == levels[level - 2] &&
                     levels[level - 1] == levels[level - 3])
            << level;
    }
}

TEST(JourneyLevels, ALittleOneGetsSmallerMazes) {
    for (int level = 1; level <= 2 * levels_a_lap; ++level) {
        EXPECT_LT(cell_count(journey_maze(level, 1, {.little = true})),
                  cell_count(journey_maze(level, 1, {})));
    }
}

TEST(JourneyLevels, EachLandHasItsShapeAndACodeGivesTheSameMaze) {
    const std::array shapes{Shape::Square, Shape::Hex,    Shape::Round,
                            Shape::Woven,  Shape::Square, Shape::Square};
    for (int level = 1; level <= 2 * levels_a_lap; ++level) {
        const JourneyStop stop = JourneyStop::of(level);
        const MazeCode code = journey_maze(level, 5, {});
        EXPECT_EQ(code.shape, stop.is_showpiece() || code.twist != Twist::None
                                  ? Shape::Square
                                  : shapes.at(static_cast<std::size_t>(stop.land)));
        EXPECT_EQ(code.outline != nullptr, stop.is_showpiece());
        EXPECT_EQ(generate(parse_code(to_string(code))), generate(code));
    }
}

TEST(JourneyLevels, TheEndsVaryAndATallScreenGetsATallMaze) {
    std::set<std::pair<int, int>> starts;
    for (int seed = 0; seed < seeds_tried; ++seed) {
        const Maze maze = generate(journey_maze(5, seed, {.tall = true}));
        starts.emplace(maze.start.x, maze.start.y);
        EXPECT_GT(maze.grid().size().height, maze.grid().size().width);
    }
    EXPECT_GT(starts.size(), 6U);
}

TEST(JourneyLevels, ItGoesOnGrowingAndNeverPassesALimit) {
    for (int level = 1; level <= 3 * levels_a_lap; ++level) {
        const MazeCode later = journey_maze(level + levels_a_lap, 1, {});
        const bool is_as_large_as_a_level_can_be =
            later.twist != Twist::None && later.cells.height == most_twisted_side;
        EXPECT_TRUE(cell_count(later) > cell_count(journey_maze(level, 1, {})) ||
                    is_as_large_as_a_level_can_be)
            << level;
    }
    for (int level = highest_level - levels_a_lap; level <= highest_level; ++level) {
        EXPECT_NO_THROW(check_code(journey_maze(level, 1, {}))) << level;
    }
}

TEST(JourneyLevels, StarsForgiveSmallSlipsInClassicOnly) {
    const auto stars = [](const MazeSource& source, int cost, int best) {
        return stars_for(Replay{.source = source, .score = {.cost = cost, .best_cost = best}});
    };
    const MazeSource garden = classic_level(2, {1});
    EXPECT_EQ(stars(garden, 24, 20), 3);
    EXPECT_EQ(stars(garden, 25, 20), 2);
    EXPECT_EQ(stars(garden, 110, 100), 3);
    EXPECT_EQ(stars(garden, 111, 100), 2);
    EXPECT_EQ(stars(classic_level(41, {1}), 175, 100), 3);
    EXPECT_EQ(stars(classic_level(41, {1, &default_generator()}), 175, 100), 1);
    EXPECT_EQ(stars({*garden.code()}, 21, 20), 2);
}

TEST(JourneyLevels, NoOldRecordLosesAStar) {
    const Leeway leeway = campaign_of(classic_level(1, {1, &default_generator()})).leeway;
    for (int best = 1; best < 60; ++best) {
        for (int cost = best; cost < 3 * best; ++cost) {
            for (const Aid aid : {Aid::None, Aid::Hint}) {
                const Score score{.cost = cost, .best_cost = best, .aid = aid};
                EXPECT_GE(stars_for(score, leeway), stars_for(score, {}));
            }
        }
    }
}

}  // namespace
}  // namespace catmaze::test
