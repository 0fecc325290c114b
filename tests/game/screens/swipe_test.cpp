#include <numbers>

#include "game/rules/run/steering.hpp"
#include "game/screens/chase/chase_screen.hpp"
#include "game/screens/race/race_screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using FingerKind = engine::PointerEvent::Kind;

/// How a small child swipes.
struct ChildsStroke {
    const char* name;
    int resting_ticks;
    int moving_ticks;
    double wobble;  ///< In pixels to either side.
};

void slide_finger(Driver& game, Point from, Vec2 heading, ChildsStroke stroke) {
    constexpr double pixels = 140;
    constexpr double waves = 3;
    Point at = from;
    game.tick(stroke.resting_ticks);
    for (int tick = 1; tick <= stroke.moving_ticks; ++tick) {
        const double part = 1.0 * tick / stroke.moving_ticks;
        const double aside = stroke.wobble * std::sin(2 * std::numbers::pi * waves * part);
        const Vec2 shift = heading * (pixels * part) + Vec2{heading.y, -heading.x} * aside;
        at = from + Point{engine::round_to_int(shift.x), engine::round_to_int(shift.y)};
        game.finger(FingerKind::Move, at);
    }
    game.finger(FingerKind::Release, at);
}

struct ChildsSwipe : testing::TestWithParam<ChildsStroke> {
    static void swipe(Driver& game, Point from, Vec2 heading) {
        game.finger(FingerKind::Press, from);
        slide_finger(game, from, heading, GetParam());
    }
};

TEST_P(ChildsSwipe, RunsToTheNextForkAndNoFarther) {
    Driver game(playing(puzzle_of("##.#### S.....E ##.####").source));
    swipe(game, game.pixel_of({4, 1}), {1, 0});
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{2, 1}));
}

TEST_P(ChildsSwipe, TakesTheCatThroughEveryShape) {
    for (const std::string& code : shaped_codes("kruskal", "5")) {
        Driver game(playing(code));
        const std::vector<Exit> best = game.run().puzzle().best->moves;
        for (std::size_t swipes = 0; !game.run().won(); ++swipes) {
            ASSERT_LT(swipes, best.size()) << code;
            const Point cat = game.run().cat();
            swipe(game, game.pixel_of(cat).x < 600 ? Point{800, 360} : Point{300, 360},
                  game.run().board().heading(cat, best.at(game.run().score().steps)));
            if (game.title().starts_with("You Win!")) {
                break;
            }
            game.settle();
        }
    }
}

TEST_P(ChildsSwipe, IsOneTurnOfALevel) {
    Driver game(playing(puzzle_of("....... S....fE .......").source));
    swipe(game, game.pixel_of({0, 2}), {1, 0});
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{1, 1}));
    EXPECT_EQ(game.run().score().steps, 1);
}

TEST_P(ChildsSwipe, FromTheCatCrossesIceOnce) {
    Driver game(playing(puzzle_of("S=====.#### ######.#### ######E####").source));
    swipe(game, game.pixel_of({0, 0}), {1, 0});
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{6, 0}));
    EXPECT_EQ(game.run().score().steps, 1);
}

TEST_P(ChildsSwipe, FromTheCatIntoALockedDoorOrAWallBumps) {
    Driver game(playing(puzzle_of("#### r.SR ###E").source));
    swipe(game, game.pixel_of({2, 1}), {0, -1});
    game.tick(3);
    EXPECT_NE(game.play().controller().motion().pose(1).squash, 0);
    swipe(game, game.pixel_of({2, 1}), {1, 0});
    game.tick(3);
    EXPECT_THAT(game.words(), HasSubstr("That door needs a key"));
    EXPECT_EQ(game.run().score().steps, 0);
}

TEST_P(ChildsSwipe, TurnsTheCatOfChase) {
    for (const char* players : {"1", "2"}) {
        Driver game(Cli(std::string("play chase-3 --players ") + players).launch.value());
        swipe(game, {400, 200}, {-1, 0});
        const ChaseReplay replay = record(game.screen<ChaseScreen>().game(), Cat::Silver, {}, {});
        ASSERT_EQ(replay.commands.size(), 1);
        EXPECT_EQ(replay.commands.front().command, Command::Left);
    }
}

TEST_P(ChildsSwipe, StartsARaceFromAFingerThatHasWaitedForTheCountdown) {
    Driver game(Launch{go::Race{}});
    const auto& race = game.screen<RaceScreen>();
    const MazeRun& run = race.round().runner(Side::Left).run();
    game.tick(30);
    game.finger(FingerKind::Press, {450, 360});
    game.tick_until([&race] { return !race.is_counting_down(); });
    const Exit first = run.puzzle().best->moves.front();
    slide_finger(game, {450, 360}, run.board().heading(run.cat(), first), GetParam());
    ASSERT_FALSE(run.commands().empty());
    EXPECT_EQ(run.commands().front().command, move_command(first));
}

INSTANTIATE_TEST_SUITE_P(Touch, ChildsSwipe,
                         testing::Values(ChildsStroke{"Slow", 0, 90, 0},
                                         ChildsStroke{"Late", 60, 6, 0},
                                         ChildsStroke{"Wobbly", 25, 50, 13}),
                         [](const auto& test) { return test.param.name; });

TEST(Swipes, OneStrokeTurnsACorner) {
    Driver game(playing(puzzle_of("S..... ....fE ......").source));
    const Point start = game.pixel_of({3, 0});
    game.finger(FingerKind::Press, start);
    for (int pixels = 0; pixels <= 160; pixels += 4) {
        game.finger(FingerKind::Move,
                    start + Point{std::min(pixels, 100), std::max(0, pixels - 100)});
    }
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{1, 1}));
}

TEST(Swipes, ALongUnsteadyPressIsStillATap) {
    Driver game(playing(puzzle_of("S.....E").source));
    game.finger(FingerKind::Press, game.pixel_of({3, 0}));
    game.tick(60);
    game.finger(FingerKind::Release, game.pixel_of({3, 0}) + Point{-12, 12});
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{3, 0}));
}

TEST(Swipes, ARoughOneIntoTheOuterWallOfARoundMazeBumps) {
    const Maze maze = coded("round-kruskal-5-1-loops100");
    const Board& board = maze.board();
    const Vec2 middle = board.centre({0, 0});
    for (Point cell{0, 5}; cell.x < board.size().width; ++cell.x) {
        const Vec2 out = unit(board.centre(cell) - middle);
        for (const double aside : {-0.7, -0.3, 0.0, 0.3, 0.7}) {
            Steering steering;
            steering.point(out + Vec2{out.y, -out.x} * aside, true);
            EXPECT_FALSE(board.has_way(cell, exit_of(steering.next(board, cell).value()).value()));
        }
    }
}

}  // namespace
}  // namespace catmaze::test
