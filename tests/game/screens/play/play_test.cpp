#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

Launch corridor() {
    return playing(puzzle_of("S" + std::string(28, '.') + "E").source);
}

TEST(Play, NoTapIsLostHoweverFast) {
    Driver game(corridor());
    for (int tap = 0; tap < 25; ++tap) {
        game.post(engine::KeyPress{Key::Right});
        game.post(engine::KeyRelease{Key::Right});
    }
    game.tick(55);
    EXPECT_EQ(game.run().cat().x, 25);
}

TEST(Play, AutoplayWalksSixTilesASecondUntilAKeyTakesOver) {
    Driver game(corridor());
    game.press(Key::A);
    game.tick(115);
    EXPECT_EQ(game.run().cat().x, 12);
    game.press(Key::Left);
    game.tick(100);
    EXPECT_EQ(game.run().cat().x, 11);
}

TEST(Play, TheToolsDoWhatTheirKeysDo) {
    Driver game(playing("prim-6x6-1"));
    game.click("tool.route");
    EXPECT_EQ(game.run().score().aid, Aid::Hint);
    game.click("tool.autoplay");
    game.tick(20);
    game.click("tool.autoplay");
    game.settle();
    const int steps = game.run().score().steps;
    game.click("tool.undo");
    EXPECT_EQ(game.run().score().steps, steps - 1);
    game.click("tool.new_maze");
    game.click("tool.pause");
    EXPECT_EQ(game.title(), "Paused - Cat Maze");
    game.click_under_more("pause.code");
    EXPECT_THAT(clipboard(), testing::StartsWith("prim-6x6-"));
    EXPECT_GE(parse_code(clipboard()).seed, 10U);
}

TEST(Play, AMazeThatScrollsHasToolsToZoom) {
    Driver game(playing("prim-40x40-1"));
    game.tick();
    const double before = game.play().board().view().scale;
    game.click("tool.zoom_in");
    EXPECT_GT(game.play().board().view().scale, before);
    for (int clicks = 0; clicks < 9; ++clicks) {
        game.click("tool.zoom_out");
    }
    EXPECT_TRUE(game.play().board().view().shows_whole_world());
}

TEST(Play, DraggingLeadsTheCat) {
    Driver game(playing("backtracker-7x7-4"));
    game.point(engine::PointerEvent::Kind::Press, game.pixel_of(game.run().cat()));
    const std::vector<Point> route =
        places_along(game.run().board(), *game.run().puzzle().best, game.run().cat());
    for (const Point tile : route) {
        game.point(engine::PointerEvent::Kind::Move, game.pixel_of(tile));
        game.tick(7);
    }
    game.await("You Win!");
    EXPECT_THAT(game.words(), HasSubstr("the shortest route"));
}

TEST(Play, AClickDoesNotSolveTheMaze) {
    Driver game(playing("prim-7x7-4"));
    game.click(game.pixel_of(game.run().maze().goal()));
    EXPECT_FALSE(game.play().picture().lit.empty());
    EXPECT_EQ(game.run().score().steps, 0);
}

TEST(Play, WasdIsOfferedAndThenMoves) {
    Driver game(corridor());
    game.press(Key::D);
    EXPECT_THAT(game.words(), HasSubstr("Move with WASD?"));
    game.press({Key::Enter, Key::D, Key::D, Key::A});
    game.settle();
    EXPECT_EQ(game.run().cat().x, 1);
    EXPECT_THAT(game.words(), HasSubstr("Autoplay Tab"));
}

TEST(Play, LosingFocusPausesTheClockAndDropsQueuedMoves) {
    Driver game(corridor());
    game.key_down({Key::Right});
    game.post(engine::KeyPress{Key::Right});
    game.post(engine::Signal::FocusLost);
    game.tick(600);
    EXPECT_EQ(game.title(), "Paused - Cat Maze");
    game.press(Key::Escape);
    game.tick(30);
    EXPECT_EQ(game.run().cat().x, 1);
    EXPECT_LT(game.run().score().ticks, 40);
}

TEST(Play, TheSameInputGivesTheSameGameAtAnyFrameRate) {
    using std::chrono::milliseconds;
    const auto commands_at = [](int frames_a_second) {
        Driver game(playing("prim-12x12-3-loops100-mud10"));
        Rng dice(9);
        for (milliseconds at{50}; at < milliseconds{9000};
             at += milliseconds{5 + dice.below(200)}) {
            const Key key = std::array{
                Key::Right, Key::Down, Key::Left, Key::Up, Key::Z, Key::A}[dice.below(6)];
            game.loop().post(
                dice.coin() ? engine::Event{engine::KeyPress{key}} : engine::KeyRelease{key}, at);
        }
        for (int frame = 1; frame <= 10 * frames_a_second; ++frame) {
            game.loop().advance(engine::Time{milliseconds{1000}} * frame / frames_a_second);
        }
        return game.run().commands();
    };
    const std::vector<TimedCommand> at_sixty = commands_at(60);
    EXPECT_GT(at_sixty.size(), 20U);
    EXPECT_EQ(commands_at(30), at_sixty);
    EXPECT_EQ(commands_at(144), at_sixty);
}

/// In 400 ticks of standing still.
int frames_asked_for(Driver& game) {
    game.walk("RL");
    game.tick(10);
    engine::Image shown = game.screenshot();
    int frames = 0;
    for (int tick = 0; tick < 400; ++tick) {
        game.tick();
        const bool asked = game.loop().needs_frame();
        const engine::Image now = game.screenshot();
        EXPECT_TRUE(asked || now == shown) << "a change was missed at tick " << tick;
        frames += asked ? 1 : 0;
        shown = now;
    }
    return frames;
}

TEST(Play, FramesAreDrawnWhenSomethingChangesAndOnlyThen) {
    Driver game({playing("prim-3x3-1"), {640, 480}});
    // Two butterflies take 20 frames each to cross their patches.
    EXPECT_LT(frames_asked_for(game), 25 + 2 * 20);
    game.profile().set(&Settings::reduced_motion, true);
    EXPECT_LT(frames_asked_for(game), 25);

    game.press(Key::Escape);
    game.tick(2);
    game.screenshot();
    game.tick(1000);
    EXPECT_FALSE(game.loop().needs_frame());
}

TEST(Play, TheCameraKeepsTheCatInSightOfALargeMaze) {
    Driver game(playing("prim-60x60-1", {.autoplay = true}));
    for (int second = 0; second < 15; ++second) {
        game.tick(60);
        const View view = game.play().board().view();
        ASSERT_FALSE(view.shows_whole_world());
        ASSERT_TRUE(view.visible_tiles().contains(game.run().cat()));
    }
}

TEST(Play, AHugeMazeIsMadeInTheBackgroundAndEscCancelsIt) {
    Driver game(playing("backtracker-8192x8192-1"));
    EXPECT_EQ(game.title(), "Please wait - Cat Maze");
    game.press(Key::Escape);
    EXPECT_EQ(game.title(), "Cat Maze");
}

TEST(Play, F12SavesAScreenshot) {
    Driver game(corridor());
    game.press(Key::F12);
    const std::string png =
        engine::read_file(*game.profile().store().folder() / "screenshots/catmaze.png", 1U << 24U);
    EXPECT_EQ(png.substr(1, 3), "PNG");
}

}  // namespace
}  // namespace catmaze::test
