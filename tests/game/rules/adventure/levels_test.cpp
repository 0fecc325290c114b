#include "tests/support/levels.hpp"

#include <set>

#include "engine/core/text/strings.hpp"
#include "game/maze/model/maze_text.hpp"
#include "game/rules/adventure/level_metrics.hpp"
#include "game/rules/adventure/soundness.hpp"
#include "game/search/search.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

struct EveryLevel : testing::TestWithParam<World> {
    static std::vector<Puzzle> puzzles() {
        std::vector<Puzzle> all;
        for (int number = 1; number <= levels_a_world; ++number) {
            all.push_back(prepare({AdventureLevel{GetParam(), number}}).value());
        }
        return all;
    }
};

TEST_P(EveryLevel, HasAProvenParThatTheRealRulesMake) {
    for (const Puzzle& puzzle : puzzles()) {
        SCOPED_TRACE(puzzle.source.name());
        const MazeRun run = won_run(puzzle);
        EXPECT_TRUE(run.won());
        EXPECT_EQ(run.score().cost, uninformed_par(run.rules(), run.rules().start()));
        EXPECT_EQ(stars_for(run.score(), {}), 3);
        EXPECT_EQ(puzzle.maze->pieces().world(), GetParam());
    }
}

TEST_P(EveryLevel, AfterTheFirstDefeatsThePlainShortestWalk) {
    const std::vector<Puzzle> all = puzzles();
    for (const Puzzle& puzzle : std::span(all).subspan(1)) {
        SCOPED_TRACE(puzzle.source.name());
        MazeRun run(puzzle);
        EXPECT_FALSE(plain_walk_makes_par(run.rules(), puzzle.best_cost()));
        const Maze& maze = *puzzle.maze;
        if (const auto walk = cheapest_route(maze.grid(), maze.start, maze.goal())) {
            play(run, letters_of(*walk));
            EXPECT_TRUE(!run.won() || run.score().cost > puzzle.best_cost());
        }
    }
}

TEST_P(EveryLevel, AfterTheFirstNeedsEachOfItsIdeas) {
    const std::vector<Puzzle> all = puzzles();
    for (const Puzzle& puzzle : std::span(all).subspan(1)) {
        const Plan plan = measure_level(TurnRules(puzzle.maze))->plan;
        std::set<World> sources;
        for (const Simplified& simpler : without_each_idea(*puzzle.maze)) {
            EXPECT_FALSE(is_best_plan(simpler.maze, plan))
                << puzzle.source.name() << " without " << simpler.idea;
            sources.insert(simpler.world);
        }
        const bool combines =
            GetParam() != World::Garden && puzzle.source.adventure_level()->number >= 6;
        EXPECT_TRUE(sources.contains(GetParam()));
        EXPECT_EQ(sources.size() > 1, combines) << puzzle.source.name();
    }
}

TEST_P(EveryLevel, IsHarderThanTheOneBefore) {
    LevelMetrics before;
    for (const Puzzle& puzzle : puzzles()) {
        const LevelMetrics figures = measure_level(TurnRules(puzzle.maze)).value();
        EXPECT_GT(figures.difficulty, before.difficulty) << puzzle.source.name();
        EXPECT_GT(figures.par, before.par) << puzzle.source.name();
        before = figures;
    }
}

INSTANTIATE_TEST_SUITE_P(Adventure, EveryLevel, testing::ValuesIn(all_worlds),
                         [](const auto& world) { return std::string(name_of(world.param)); });

TEST(Soundness, TellsADullLevelFromAGoodOne) {
    const Puzzle dull = puzzle_of("S.f.E ~....");
    EXPECT_TRUE(plain_walk_makes_par(TurnRules(dull.maze), dull.best_cost()));
    for (const Simplified& simpler : without_each_idea(*dull.maze)) {
        EXPECT_TRUE(is_best_plan(simpler.maze, *dull.plan)) << simpler.idea;
    }
    const LevelMetrics figures = measure_level(TurnRules(puzzle_of("f.S.E").maze)).value();
    EXPECT_EQ(figures.par, 6);
    EXPECT_EQ(figures.difficulty, 7);
}

/// Of the tiles that are not floor or ice in both, the share that are the same, at the worst
/// mirroring. The outer wall is left out.
double likeness(const Maze& one, const Maze& other) {
    const auto symbol = [](const Maze& maze, int x, int y) { return native_row(maze, y)[x]; };
    const Size a = one.grid().size();
    const Size b = other.grid().size();
    double most = 0;
    for (const int mirror : {0, 1, 2, 3}) {
        int same = 0;
        int telling = 0;
        for (int y = 1; y < std::min(a.height, b.height) - 1; ++y) {
            for (int x = 1; x < std::min(a.width, b.width) - 1; ++x) {
                const char first = symbol(one, x, y);
                const char second = symbol(other, mirror % 2 == 0 ? x : b.width - 1 - x,
                                           mirror / 2 == 0 ? y : b.height - 1 - y);
                const bool is_ground = first == second && (first == '.' || first == '=');
                telling += is_ground ? 0 : 1;
                same += !is_ground && first == second ? 1 : 0;
            }
        }
        most = std::max(most, static_cast<double>(same) / telling);
    }
    return most;
}

TEST(Adventure, NoTwoLevelsAreNearCopies) {
    std::vector<Puzzle> earlier;
    for (const AdventureLevel level : all_levels()) {
        const Puzzle puzzle = prepare({level}).value();
        for (const Puzzle& other : earlier) {
            SCOPED_TRACE(puzzle.source.name() + " and " + other.source.name());
            EXPECT_LT(likeness(*puzzle.maze, *other.maze), 0.6);
            EXPECT_NE(best_letters(puzzle), best_letters(other));
        }
        earlier.push_back(puzzle);
    }
}

TEST(Adventure, EachLevelHasANameOfItsOwnInEveryLanguage) {
    for (const std::string& language : engine::Strings::languages()) {
        const engine::Strings strings(language);
        std::set<std::string> names;
        for (const AdventureLevel level : all_levels()) {
            names.insert(strings.text(engine::message(to_string(level))));
        }
        EXPECT_EQ(names.size(), 40U) << language;
    }
}

std::uint64_t fingerprint_of(const std::vector<LevelCode>& codes) {
    std::uint64_t hash = 0;
    for (const LevelCode& code : codes) {
        for (const char symbol : native_text(level_of(code))) {
            hash = Rng(hash + static_cast<unsigned char>(symbol)).next();
        }
    }
    return hash;
}

std::vector<LevelCode> a_fortnight() {
    std::vector<LevelCode> days;
    for (int day = 1; day <= 14; ++day) {
        days.emplace_back(std::chrono::year{2027} / 1 / day);
    }
    return days;
}

// Saves and replays hold only a level's code, so these numbers must never change.
TEST(Adventure, ACodeGivesTheSameLevelForEver) {
    const std::vector<AdventureLevel> levels = all_levels();
    EXPECT_EQ(fingerprint_of({levels.begin(), levels.end()}), 167724033979566700U);
    EXPECT_EQ(fingerprint_of(a_fortnight()), 5896909272096590072U);
}

TEST(Adventure, EachDailyPuzzleIsNewAndCanBeWon) {
    std::set<std::string> seen;
    for (const LevelCode& day : a_fortnight()) {
        const Puzzle puzzle = prepare({day}).value();
        EXPECT_TRUE(won_run(puzzle).won());
        EXPECT_FALSE(plain_walk_makes_par(TurnRules(puzzle.maze), puzzle.best_cost()));
        EXPECT_TRUE(seen.insert(native_text(*puzzle.maze)).second);
    }
}

}  // namespace
}  // namespace catmaze::test
