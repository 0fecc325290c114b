#include "game/rules/run/steering.hpp"

#include "game/rules/basics/corridors.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

constexpr const char* forks = "######### S.......# #.###.#.# #.#...#.# #.#.###.E #########";

/// Lets the cat make every move that it has been asked for.
std::string drain(Steering& steering, MazeRun& run, int most = 50) {
    std::string letters;
    for (int count = 0; count < most; ++count) {
        if (const auto command = steering.next(run.maze().grid(), run.cat())) {
            const Outcome outcome = run.apply(*command);
            letters += outcome.moved() ? letter_of(*outcome.direction) : '!';
        }
    }
    return letters;
}

struct SteeringTest : testing::Test {
    MazeRun run{puzzle_of(forks)};
    Steering steering;
};

TEST_F(SteeringTest, TapsQueueAndTheCatHurries) {
    for (const Direction move : {Direction::Right, Direction::Up, Direction::Down}) {
        steering.tap(move, false);
    }
    EXPECT_GT(steering.haste(), 2);
    EXPECT_EQ(drain(steering, run), "R!D");
}

TEST_F(SteeringTest, ABriefPressIsOneMoveAndALongOneKeepsWalking) {
    steering.tap(Direction::Right, false);
    steering.hold({{Direction::Right, 9}});
    EXPECT_EQ(drain(steering, run), "R");
    steering.hold({{Direction::Right, 20}});
    EXPECT_EQ(drain(steering, run), "RRRRRR");
}

TEST_F(SteeringTest, ATurnHeldBeforeAJunctionIsTaken) {
    steering.hold({{Direction::Right, 20}});
    EXPECT_EQ(drain(steering, run, 2), "RR");
    steering.hold({{Direction::Right, 40}, {Direction::Down, 20}});
    EXPECT_EQ(drain(steering, run), "RRRDD");
}

TEST_F(SteeringTest, ATurnPressedJustEarlyIsTakenAfterLettingGo) {
    steering.hold({{Direction::Right, 20}});
    EXPECT_EQ(drain(steering, run, 4), "RRRR");
    steering.hold({{Direction::Down, 0}});
    steering.tap(Direction::Down, false);
    EXPECT_EQ(drain(steering, run), "RD");
}

TEST_F(SteeringTest, RunningGoesRoundCornersAndStopsAtForks) {
    steering.tap(Direction::Right, false);
    steering.tap(Direction::Right, true);
    steering.hold({{Direction::Right, 30, true}});
    EXPECT_EQ(drain(steering, run), "RRRRR");
    steering.hold({});
    steering.tap(Direction::Down, true);
    EXPECT_EQ(drain(steering, run), "DDLLD");
}

TEST(Corridors, AClickReachesWhatTakesNoThought) {
    const Maze maze = maze_of(forks);
    const auto moves = [&](Point cat, engine::Vec2 pointer) {
        const auto found = moves_to_click(maze.grid(), cat, pointer);
        return found ? letters_of({*found}) : "none";
    };
    EXPECT_EQ(moves({0, 1}, {7.5, 1.5}), "RRRRRRR");
    EXPECT_EQ(moves({0, 1}, {4.5, 0.8}), "RRRR");
    EXPECT_EQ(moves({5, 1}, {3.5, 4.5}), "DDLLD");
    EXPECT_EQ(moves({0, 1}, {8.5, 4.5}), "none");
}

}  // namespace
}  // namespace catmaze::test
