#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(CustomMaze, TakesATypedSizeAGeneratorAndASeed) {
    Driver game;
    game.click("make.title");
    game.click("custom.title");
    game.type("7");
    game.press(Key::Tab);
    game.type("5");
    game.press({Key::Right, Key::Down, Key::Right, Key::Down, Key::Right, Key::Down, Key::Down});
    game.type("42");
    game.press(Key::Enter);
    EXPECT_EQ(game.title(), "prim-7x6-42-loops5 - Cat Maze");
}

TEST(CustomMaze, APastedCodeFillsInTheForm) {
    Driver game;
    game.click("make.title");
    game.click("custom.title");
    game.click("custom.seed");
    engine::copy_text(" prim-20x15-42-mud7\n");
    game.press({.key = Key::V, .control = true});
    game.click("custom.width.more");
    game.click("custom.play");
    EXPECT_EQ(game.title(), "prim-21x15-42-mud7 - Cat Maze");
}

TEST(CustomMaze, SaysWhatIsWrongBesideTheField) {
    Driver game;
    game.click("make.title");
    game.click("custom.title");
    game.type("9000");
    game.press(Key::Enter);
    EXPECT_THAT(game.words(), HasSubstr("9000 Type a whole number from 1 to 8192 Height"));
    game.press(Key::Backspace);
    game.click("custom.seed");
    game.type("cat");
    game.press(Key::Enter);
    EXPECT_THAT(game.words(), HasSubstr("'cat' is not a seed"));
    EXPECT_EQ(game.title(), "Custom maze - Cat Maze");
}

TEST(Settings, TheLanguageSwitchesLiveAndIsRemembered) {
    const TempFolder home;
    {
        Driver game({.home = home.path()});
        game.click("settings.title");
        game.press(Key::Right);
        EXPECT_EQ(game.title(), "设置 - 猫咪迷宫");
        game.resize({900, 700});
    }
    Driver game({.home = home.path()});
    EXPECT_THAT(game.words(), HasSubstr("银渐层"));
    EXPECT_EQ(game.profile().machine().window, (Size{900, 700}));
}

TEST(Settings, TakeEffectInPlay) {
    Driver game;
    game.click("settings.title");
    for (const char* id : {"settings.plain_mazes", "settings.generator.more", "settings.always_run",
                           "settings.trail", "button.back", "title.start"}) {
        game.click(id);
    }
    EXPECT_EQ(game.run().puzzle().source.code()->generator->name, "prim");
    EXPECT_FALSE(game.play().controller().picture(game.profile().settings()).trail);
    game.walk("RR");
    game.settle();
    EXPECT_GT(game.run().score().steps, 2);
}

TEST(Keys, ARebindingWorksAndAClashIsExplained) {
    Driver game(playing("prim-5x5-1"));
    game.press(Key::Escape);
    for (const char* id : {"button.more", "settings.title", "keys.title", "keys.route"}) {
        game.click(id);
    }
    game.press(Key::Tab);
    EXPECT_THAT(game.words(), HasSubstr("Tab has a job that cannot be changed"));
    game.press(Key::Z);
    EXPECT_THAT(game.words(), HasSubstr("Z was already used for “Undo”"));
    game.press({Key::Escape, Key::Escape, Key::Escape, Key::Escape, Key::Z});
    EXPECT_TRUE(game.play().controller().hint_shown());
    EXPECT_THAT(game.words(), HasSubstr("Undo R"));
}

TEST(Menus, TheSecondHalfOfADoubleClickDoesNotLandOnTheNextScreen) {
    Driver game;
    game.click("settings.title");
    const Point spot = game.area_of("button.back").centre() - Point{60, 0};
    game.click(spot);
    ASSERT_TRUE(game.area_of("chase.title").contains(spot));
    game.click(spot);
    EXPECT_EQ(game.title(), "Cat Maze");
    game.tick(engine::ticks_per_second / 2);
    game.click(spot);
    EXPECT_TRUE(game.has("age.little"));
}

TEST(Menus, AnEagerClickAfterTheWinningOneDoesNotExit) {
    Driver game(playing(puzzle_of("##### ##### ##### ##SE# #####").source));
    const Rect mouse = game.play().board().view().pixels_of({3, 3});
    const Point spot{mouse.right() - 30, mouse.y + 80};
    game.click(spot);
    game.await("You Win!");
    game.tick(30);
    ASSERT_TRUE(std::ranges::any_of(game.widgets().hotspots, [spot](const engine::Hotspot& button) {
        return button.area.contains(spot);
    }));
    game.click(spot);
    ASSERT_FALSE(game.game().finished());
    EXPECT_EQ(game.title(), "You Win! - Cat Maze");
}

}  // namespace
}  // namespace catmaze::test
