#include "game/maze/generators/generate.hpp"
#include "game/rules/hints/route_guide.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

constexpr const char* muddy_maze = "##### S..~# #.#.# #.#.E #####";

TEST(Run, FollowsTheRules) {
    struct Case {
        const char* letters;
        Point cat;
        int steps;
        int cost;
        Aid aid;
    };
    for (const Case& row : {
             Case{"LUD", {0, 1}, 0, 0, Aid::None},
             Case{"RRR", {3, 1}, 3, 5, Aid::None},
             Case{"RRRZ", {2, 1}, 2, 2, Aid::Hint},
             Case{"Z", {0, 1}, 0, 0, Aid::None},
             Case{"AH", {0, 1}, 0, 0, Aid::Autoplay},
             Case{"RRRDDRLZ", {4, 3}, 6, 8, Aid::None},
         }) {
        SCOPED_TRACE(row.letters);
        MazeRun run(puzzle_of(muddy_maze));
        play(run, row.letters);
        EXPECT_EQ(run.cat(), row.cat);
        EXPECT_EQ(run.score().steps, row.steps);
        EXPECT_EQ(run.score().cost, row.cost);
        EXPECT_EQ(run.score().aid, row.aid);
    }
}

TEST(Run, UndoTakesBackOnlyTheTrailThatItsStepLaid) {
    MazeRun run(puzzle_of(muddy_maze));
    play(run, "RRLZ");
    EXPECT_NE(run.trail_at({2, 1}), 0U);
    play(run, "Z");
    EXPECT_EQ(run.trail_at({2, 1}), 0U);
}

TEST(Run, TheClockRunsFromTheFirstMoveToTheWin) {
    MazeRun run(puzzle_of(muddy_maze));
    play(run, "LLLRRRDDRLLL");
    EXPECT_EQ(run.score().ticks, 5);
}

TEST(Score, Stars) {
    const auto stars = [](int cost, Aid aid) {
        return stars_for({.cost = cost, .best_cost = 20, .aid = aid}, {});
    };
    EXPECT_EQ(stars(20, Aid::None), 3);
    EXPECT_EQ(stars(30, Aid::None), 2);
    EXPECT_EQ(stars(31, Aid::None), 1);
    EXPECT_EQ(stars(20, Aid::Hint), 2);
    EXPECT_EQ(stars(22, Aid::Hint), 1);
    EXPECT_EQ(stars(20, Aid::Autoplay), 0);
}

TEST(Classic, EachPlainLevelAddsACellUpToTheLimit) {
    const auto side = [](int level) {
        return classic_level(level, {1, &default_generator()}).code()->cells.width;
    };
    EXPECT_EQ(side(1), 4);
    EXPECT_EQ(side(200), 203);
    EXPECT_EQ(side(highest_level), most_cells_a_side);
}

int cost_along(const Guide& guide, const Maze& maze, Point from) {
    Route route;
    for (Point place = from; guide.footprint_at(place);
         place = place + direction_of(route.moves.back())) {
        route.moves.push_back(*exit_of(guide.footprint_at(place)->turn));
    }
    return walked_cost(maze.grid(), {from, maze.goal()}, route).value_or(-1);
}

TEST(Guide, StaysCheapestWhereverTheCatWanders) {
    // The last is large enough to be searched in the background.
    for (const char* code :
         {"prim-8x8-1-mud20", "backtracker-9x9-2-loops80-mud30", "prim-170x170-3-loops90"}) {
        const Puzzle puzzle = coded_puzzle(code);
        const Maze& maze = *puzzle.maze;
        RouteGuide guide(puzzle);
        Rng dice(5);
        Point cat = maze.start;
        LongSearch under_way;
        for (int step = 1; step <= 240 && cat != maze.goal(); ++step) {
            cat = cat + dice.pick(maze.grid().exits(cat));
            guide.follow({cat});
            if (LongSearch search = guide.refresh()) {
                under_way = std::move(search);
            }
            // The result comes late, after the cat has gone on.
            while (step % 20 == 0 && under_way) {
                under_way({})();
                under_way = guide.refresh();
            }
            if (step % 20 == 0 || !is_slow_to_search(maze.grid().size())) {
                ASSERT_EQ(cost_along(guide, maze, cat),
                          lowest_cost(maze.grid(), {cat, maze.goal()}))
                    << code;
            }
        }
    }
}

}  // namespace
}  // namespace catmaze::test
