#include <map>

#include "game/maze/model/maze_text.hpp"
#include "game/rules/adventure/level_heuristic.hpp"
#include "game/rules/hints/plan_guide.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(LevelSearch, AgreesWithAnUninformedSearchOnRandomLevels) {
    int winnable = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const TurnRules rules(std::make_shared<const Maze>(random_level(seed)));
        SCOPED_TRACE(native_text(rules.maze()));
        const SearchResult solution = solve_level(rules, {rules.start()});
        const std::optional<int> par = uninformed_par(rules, rules.start());
        ASSERT_EQ(solution.found(), par.has_value());
        if (par) {
            ++winnable;
            EXPECT_EQ(solution.cost(), par);
            EXPECT_TRUE(
                outcomes_of(rules, rules.start(), plan_of(*solution.route)).back().after.won());
        }
    }
    EXPECT_GT(winnable, 100);
}

TEST(LevelSearch, NoTurnLowersTheEstimateByMoreThanItCosts) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const TurnRules rules(std::make_shared<const Maze>(random_level(seed)));
        LevelHeuristic estimate(rules);
        Rng dice(seed);
        Position position = rules.start();
        for (int turn = 0; turn < 60 && !position.over(); ++turn) {
            const Outcome outcome = rules.play(position, all_turns[dice.below(all_turns.size())]);
            if (const auto after = estimate(outcome.after)) {
                ASSERT_LE(estimate(position).value(), *after + outcome.cost)
                    << native_text(rules.maze());
            }
            position = outcome.after;
        }
        EXPECT_TRUE(!position.won() || estimate(position) == 0);
    }
}

TEST(LevelSearch, GivesUpAtItsLimit) {
    const TurnRules rules(std::make_shared<const Maze>(vast_level()));
    const SearchResult solution = solve_level(rules, {.from = rules.start(), .limit = 1000});
    EXPECT_TRUE(solution.gave_up);
    EXPECT_FALSE(solution.found());
    EXPECT_THAT(error_of([&] { solve_level_fully(rules, {rules.start()}); }),
                HasSubstr("gave up after 500000 positions"));
}

TEST(PlanGuide, KnowsTheBestWayFromWhereverTheCatWanders) {
    for (const char* code : {"adventure-2-6", "adventure-3-7", "adventure-4-8", "adventure-5-8"}) {
        const Puzzle puzzle = prepare({parse_level_code(code)}).value();
        MazeRun run(puzzle);
        PlanGuide guide(puzzle.maze, puzzle.plan.get());
        Rng dice(3);
        for (int turn = 0; turn < 30 && !run.won(); ++turn) {
            run.apply(guide.route_status() == RouteStatus::Lost
                          ? Command::Undo
                          : all_turns[dice.below(all_turns.size())]);
            guide.follow(run.position());
            if (const LongSearch search = guide.refresh()) {
                search({})();
            }
            const std::optional<int> par = uninformed_par(run.rules(), run.position());
            ASSERT_EQ(guide.route_status() == RouteStatus::Winnable, par.has_value()) << code;
            if (par && !run.won()) {
                const Outcome next =
                    run.rules().play(run.position(), guide.footprint_at(run.cat())->turn);
                ASSERT_EQ(next.cost + uninformed_par(run.rules(), next.after).value(), par) << code;
            }
        }
    }
}

}  // namespace
}  // namespace catmaze::test
