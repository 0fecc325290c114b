#include "game/files/reading/lessons.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

// Each test checks what its lesson's text says about its maze.

struct Staged {
    explicit Staged(std::string_view name) : lesson(*std::ranges::find(all, name, &Lesson::name)) {}

    SearchRecording record(const SearchChoice& choice) const {
        return {*choice.solver, lesson.maze.grid, choice.query_for(lesson.maze)};
    }
    static int mud_on(const Route& route) {
        return (route.cost - static_cast<int>(route.moves.size())) / 2;
    }

    std::vector<Lesson> all = all_lessons();
    Lesson lesson;
    Query ends{lesson.maze.start, lesson.maze.goal};
    SearchRecording search = record(lesson.subject);
    Route route = *search.solution().route;
    Solution rival = record(lesson.rival.value_or(lesson.subject)).solution();
    int lowest = *lowest_cost(lesson.maze.grid, ends);
};

TEST(Lessons, BreadthFirstSpreadsLikeARipple) {
    const Staged on("bfs");
    for (int step = 2; step <= on.search.steps(); ++step) {
        const Visit& visit = on.search.taken_at(step);
        EXPECT_EQ(visit.g, fewest_moves(on.lesson.maze.grid, {on.ends.start, visit.place}));
        EXPECT_GE(visit.g, on.search.taken_at(step - 1).g);
    }
    EXPECT_EQ(std::ssize(on.route.moves), fewest_moves(on.lesson.maze.grid, on.ends));
}

TEST(Lessons, DijkstraTakesMoreMovesAndPaysLess) {
    const Staged on("cost");
    EXPECT_GT(Staged::mud_on(*on.rival.route), 0);
    EXPECT_GT(on.route.moves.size(), on.rival.route->moves.size());
    EXPECT_LT(on.route.cost, on.rival.route->cost);
}

TEST(Lessons, TheHeuristicSavesMoreThanHalfTheWork) {
    const Staged on("heuristic");
    EXPECT_EQ(on.route.cost, on.rival.route->cost);
    EXPECT_LT(2 * on.search.solution().expanded, on.rival.expanded);
}

TEST(Lessons, GreedyIsFooledAndAStarStepsAwayFirst) {
    const Staged on("greedy");
    EXPECT_GT(on.route.cost, on.lowest);
    EXPECT_EQ(on.rival.route->cost, on.lowest);
    EXPECT_EQ(on.rival.route->moves.front(), exit_of(Direction::Up));
}

TEST(Lessons, ATripledHeuristicIsQuickerAndWrong) {
    const Staged on("weight");
    EXPECT_EQ(on.lesson.subject.weight, 3);
    EXPECT_GT(Staged::mud_on(on.route), 0);
    EXPECT_GT(on.route.cost, on.lowest);
    EXPECT_LT(on.search.solution().expanded, on.rival.expanded);
}

TEST(Lessons, TakingTheNewestOfATieWastesNothing) {
    const Staged on("ties");
    EXPECT_EQ(on.lowest, manhattan(on.ends.start, on.ends.goal));
    EXPECT_EQ(on.search.solution().expanded, on.lowest);
    const std::vector<Visit> open = on.search.open_list(on.lesson.question_step, 3);
    for (const Visit& tied : open) {
        EXPECT_EQ(judge(on.search, on.lesson.maze.grid, on.lesson.question_step, tied.place),
                  Judgement::Right);
    }
}

TEST(Lessons, EachQuestionHasARightAndAWrongOpenTile) {
    ASSERT_EQ(all_lessons().size(), 6U);
    for (const Lesson& lesson : all_lessons()) {
        const Staged on(lesson.name);
        const std::vector<Visit> open = on.search.open_list(lesson.question_step, 100);
        const auto verdict = [&](Point tile) {
            return judge(on.search, lesson.maze.grid, lesson.question_step, tile);
        };
        EXPECT_EQ(verdict(open.front().place), Judgement::Right) << lesson.name;
        EXPECT_EQ(verdict(open.back().place), Judgement::RanksLower) << lesson.name;
        EXPECT_EQ(verdict(lesson.maze.start), Judgement::Closed) << lesson.name;
        EXPECT_EQ(verdict(lesson.maze.goal), Judgement::Unseen) << lesson.name;
    }
}

}  // namespace
}  // namespace catmaze::test
