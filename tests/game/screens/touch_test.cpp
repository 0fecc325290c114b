#include "game/screens/chase/chase_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using Touch = engine::PointerEvent::Kind;

/// A corridor with a bend, a fork at 4,2, and the mouse beyond that.
Launch bend_and_fork() {
    return playing(puzzle_of("S..#### ##.#### ##....E ####.## ####.##").source);
}

constexpr Point on_the_board{400, 100};

/// Two fingers land a tick apart, move to new places in a few steps, and lift.
void two_fingers(Driver& game, std::array<Point, 2> from, std::array<Point, 2> to) {
    constexpr int steps = 8;
    for (int step = 0; step <= steps + 1; ++step) {
        const Touch lift_or_move = step > steps ? Touch::Release : Touch::Move;
        for (const int id : {0, 1}) {
            const Vec2 place =
                lerp(to_vec2(from[id]), to_vec2(to[id]), std::min(1.0, 1.0 * step / steps));
            game.finger(step == 0 ? Touch::Press : lift_or_move,
                        {engine::round_to_int(place.x), engine::round_to_int(place.y)}, id);
        }
    }
    game.tick(2);
}

TEST(Touch, ASwipeRunsToTheNextFork) {
    Driver game(bend_and_fork());
    game.swipe(on_the_board, Direction::Right);
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{4, 2}));
    game.swipe(game.pixel_of({4, 2}), Direction::Down);
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{4, 4}));
    EXPECT_THAT(game.words(), Not(HasSubstr("Esc")));
}

TEST(Touch, ASwipeAtABendIsNotKeptForTheFork) {
    Driver game(bend_and_fork());
    game.swipe(on_the_board, Direction::Right);
    game.swipe(on_the_board, Direction::Down);
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{4, 2}));
}

TEST(Touch, InALevelASwipeIsOneTurn) {
    Driver game(playing(puzzle_of("S...f.E").source));
    game.swipe(on_the_board, Direction::Right);
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{1, 0}));
}

TEST(Touch, DraggingLeadsTheCatAndATapSendsIt) {
    Driver game(bend_and_fork());
    game.finger(Touch::Press, game.pixel_of({0, 0}));
    for (const Point tile : {Point{1, 0}, Point{2, 0}, Point{2, 1}}) {
        game.finger(Touch::Move, game.pixel_of(tile));
        game.tick(20);
    }
    game.finger(Touch::Release, game.pixel_of({2, 1}));
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{2, 1}));

    game.tap(game.pixel_of({3, 2}));
    game.settle();
    EXPECT_EQ(game.run().cat(), (Point{3, 2}));
}

TEST(Touch, TwoFingersZoomAndScrollAndTheCatStaysPut) {
    Driver game(playing("prim-60x60-1"));
    const auto view = [&game] { return game.play().board().view(); };
    const double before = view().scale;
    two_fingers(game, {{{350, 350}, {450, 350}}}, {{{300, 350}, {500, 350}}});
    EXPECT_EQ(view().scale, 2 * before);

    const Point origin = view().origin;
    two_fingers(game, {{{500, 400}, {700, 400}}}, {{{300, 300}, {500, 300}}});
    game.tick(60);
    EXPECT_LE(manhattan(view().origin, origin - Point{200, 100}), 8);
    EXPECT_EQ(game.run().score().steps, 0);

    game.swipe(on_the_board, Direction::Right);
    game.tick(120);
    EXPECT_TRUE(view().visible_tiles().contains(game.run().cat()));
}

TEST(Touch, TwoPlayersSwipeAtOnceOnTheirOwnHalves) {
    Driver game(Cli("play chase-3 --players 2").launch.value());
    game.finger(Touch::Press, {200, 300}, 0);
    game.finger(Touch::Press, {700, 300}, 1);
    game.finger(Touch::Move, {140, 300}, 0);
    game.finger(Touch::Move, {700, 240}, 1);
    const std::vector<ChaseCat>& cats = game.screen<ChaseScreen>().game().field().cats;
    EXPECT_EQ(cats[0].wanted, Direction::Left);
    EXPECT_EQ(cats[1].wanted, Direction::Up);
}

TEST(Touch, OneFingerPaintsAndAPinchDoesNot) {
    Driver game(Launch{go::Lab{puzzle_of("S........ ......... ........E").source}});
    game.tap("lab.edit");
    const auto& lab = game.screen<LabScreen>();
    const auto pixel = [&lab](Point tile) {
        return lab.panels().boards().view(Side::Right).pixels_of(tile).centre();
    };
    game.tap(pixel({4, 0}));
    EXPECT_EQ(lab.maze().grid().at({4, 0}), Tile::Wall);

    const double before = lab.panels().boards().view(Side::Right).scale;
    two_fingers(game, {pixel({3, 1}), pixel({5, 1})}, {pixel({2, 1}), pixel({6, 1})});
    EXPECT_GT(lab.panels().boards().view(Side::Right).scale, before);
    EXPECT_EQ(lab.maze().grid().open_count(), 26);
}

TEST(Touch, TappingAFieldRaisesKeysThatTypeInIt) {
    Driver game;
    const std::vector<engine::Hotspot>& keys = game.game().keyboard().widgets().hotspots;
    const auto tap_key = [&](const std::string& name) {
        const auto key = std::ranges::find(keys, "keyboard." + name, &engine::Hotspot::id);
        ASSERT_NE(key, keys.end()) << name;
        game.tap(key->area.centre());
    };
    game.tap("make.title");
    game.tap("custom.title");
    EXPECT_TRUE(keys.empty());
    game.tap("custom.seed");
    for (const char letter : std::string_view("prim-4x5-67")) {
        tap_key({letter});
    }
    tap_key("erase");
    tap_key("enter");
    EXPECT_EQ(game.title(), "prim-4x5-6 - Cat Maze");
    EXPECT_TRUE(keys.empty());
}

TEST(Touch, ADragScrollsADialogAndPressesNothing) {
    Driver game({{go::Settings{}}, {640, 360}});
    const Settings before = game.profile().settings();
    const Rect at_first = game.area_of("settings.mute");
    const Point start = at_first.centre();
    game.finger(Touch::Press, start);
    for (int up = 20; up <= 60; up += 20) {
        game.finger(Touch::Move, start - Point{0, up});
    }
    game.finger(Touch::Release, start - Point{0, 60});
    game.tick(30);
    EXPECT_LE(game.area_of("settings.mute").y, at_first.y - 60);
    EXPECT_EQ(game.profile().settings(), before);
}

TEST(Touch, ThePauseMenuTakesAScreenshot) {
    Driver game(bend_and_fork());
    game.tap("tool.pause");
    game.tap("button.more");
    game.tap("pause.screenshot");
    EXPECT_TRUE(game.profile().store().contains("screenshots/catmaze.png"));
    EXPECT_TRUE(game.has("tool.pause"));
}

}  // namespace
}  // namespace catmaze::test
