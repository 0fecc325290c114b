#include <fmt/format.h>

#include "engine/core/text/text.hpp"
#include "game/files/replay/replay_file.hpp"
#include "game/screens/replay/replay_screen.hpp"
#include "game/screens/replay/run_replay_player.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

const MazeRun& replayed(const Driver& game) {
    return dynamic_cast<const RunReplayPlayer&>(game.screen<ReplayScreen>().player()).run();
}

void win_by_keys(Driver& game) {
    game.walk(best_letters(game.run().puzzle()));
    game.await("You Win!");
}

TEST(Journey, TitleToLevelTwoByKeyboard) {
    Driver game;
    EXPECT_EQ(game.title(), "Cat Maze");
    game.press({Key::Right, Key::Right, Key::Enter});
    EXPECT_EQ(game.title(), "Level 1 - Cat Maze");
    EXPECT_EQ(game.profile().settings().cat, Cat::Orange);
    EXPECT_EQ(game.run().maze().grid().size(), (Size{9, 7}));
    win_by_keys(game);
    EXPECT_EQ(game.profile().classic().stars_at(1), 3);
    game.press(Key::Enter);
    EXPECT_EQ(game.title(), "Level 2 - Cat Maze");
    EXPECT_EQ(game.run().maze().grid().size(), (Size{11, 7}));
}

TEST(Journey, TitleToLevelTwoByMouse) {
    Driver game;
    game.click("cat.calico");
    game.click("title.start");
    EXPECT_EQ(game.profile().settings().cat, Cat::Calico);
    const std::vector<Point> route =
        places_along(game.run().board(), *game.run().puzzle().best, game.run().cat());
    for (std::size_t index = 2; index < route.size(); index += 2) {
        game.click(game.pixel_of(route[index]));
        game.settle();
    }
    game.await("You Win!");
    EXPECT_EQ(game.profile().classic().stars_at(1), 3);
    game.click("victory.next");
    EXPECT_EQ(game.title(), "Level 2 - Cat Maze");
}

TEST(Journey, TitleToLevelTwoByAutoplay) {
    Driver game;
    game.press({Key::Enter, Key::A});
    game.await("You Win!");
    EXPECT_THAT(game.words(), HasSubstr("A* did the walking"));
    game.press(Key::Enter);
    EXPECT_EQ(game.title(), "Level 2 - Cat Maze");
    EXPECT_EQ(game.profile().classic().total_stars(), 0);
}

TEST(Journey, AnArrowLeftOverFromPlayDoesNotLeadToExit) {
    Driver game(playing("prim-2x1-1"));
    game.key_down({Key::Right});
    game.await("You Win!");
    game.tick(120);
    game.press(Key::Enter);
    EXPECT_THAT(game.title(), HasSubstr("prim-3x2-"));
}

TEST(Journey, AFileIsPlayedAgainAndNeverTouchesClassic) {
    Driver game(playing(puzzle_of("S.E").source));
    game.press(Key::Space);
    win_by_keys(game);
    game.click("victory.again");
    EXPECT_EQ(game.title(), "test.txt - Cat Maze");
    win_by_keys(game);
    game.press(Key::Escape);
    EXPECT_EQ(game.title(), "Cat Maze");
    EXPECT_FALSE(game.profile().classic().started());
}

TEST(Journey, AWonMazeCanBeTriedAgainForMoreStars) {
    Driver game;
    game.click("title.start");
    const Maze maze = game.run().maze();
    const std::string best = best_letters(game.run().puzzle());
    const std::string there_and_back{best[0], "LURD"[std::string_view("RDLU").find(best[0])]};
    for (const std::string& detour : {fmt::format("{0}{0}{0}", there_and_back), std::string()}) {
        EXPECT_EQ(game.run().maze(), maze);
        game.walk(detour + best);
        game.await("You Win!");
        game.click("victory.again");
    }
    EXPECT_EQ(game.profile().classic().total_stars(), 3);
}

TEST(Journey, ExitQuitsButNotAtOneStrayPress) {
    Driver game(playing("prim-1x1-1"));
    win_by_keys(game);
    game.click("button.exit");
    EXPECT_FALSE(game.game().finished());
    game.click("button.exit");
    EXPECT_TRUE(game.game().finished());
}

TEST(Journey, ContinueResumesTheSameMaze) {
    const TempFolder home;
    std::string code;
    Point cat;
    {
        Driver game({.home = home.path()});
        game.press({Key::Enter, Key::Space});
        game.walk(letters_of(*game.run().puzzle().best).substr(0, 5));
        game.tick(40);
        code = game.run().puzzle().source.name();
        cat = game.run().cat();
    }
    Driver game({.home = home.path()});

    game.press(Key::Enter);
    EXPECT_EQ(game.run().puzzle().source.name(), code);
    EXPECT_EQ(game.run().cat(), cat);
    EXPECT_EQ(game.run().score().steps, 5);
    game.press(Key::A);
    game.await("You Win!");
    EXPECT_THAT(game.words(), HasSubstr("the shortest route"));
}

TEST(Journey, AReplayedLevelHasAGhostAndLosesNoOtherMaze) {
    Driver game;
    game.press(Key::Enter);
    EXPECT_FALSE(game.play().ghost());
    win_by_keys(game);
    game.press(Key::Enter);
    game.walk(best_letters(game.run().puzzle()).substr(0, 1));
    game.press(Key::Escape);
    game.click("button.menu");
    game.click("map.title");
    game.click("level.3");
    EXPECT_EQ(game.title(), "Map - Cat Maze");
    game.click("level.1");

    game.tick(100);
    EXPECT_EQ(game.play().ghost()->playback().run().score().steps, 0);
    game.walk(best_letters(game.run().puzzle()).substr(0, 1));
    game.tick(600);
    EXPECT_TRUE(game.play().ghost()->playback().run().won());
    EXPECT_EQ(game.profile().classic().unfinished_at(2)->score.steps, 1);
}

TEST(Journey, AnOldLevelNeverSetsTheOrangeButtonBack) {
    Driver game;
    game.profile().change_player([](Player& player) { player.classic.reached = 5; });
    game.click("map.title");
    game.click("level.2");
    game.tick(2);
    EXPECT_EQ(game.title(), "Level 2 - Cat Maze");
    win_by_keys(game);
    game.press(Key::Enter);
    game.press(Key::Escape);
    game.click("button.menu");
    game.click("title.start");
    EXPECT_EQ(game.title(), "Level 5 - Cat Maze");
}

TEST(Journey, StartingOverLeavesWhatAdventureHasWon) {
    Player player;
    for (int number = 1; number <= 3; ++number) {
        const Puzzle puzzle = prepare({AdventureLevel{World::Garden, number}}).value();
        player.finish(
            std::make_shared<const Replay>(Replay{.source = puzzle.source, .score = {5, 5, 5}}));
    }
    const Prize* const straw_hat = engine::find_named(all_prizes, "straw-hat");
    player.settings.outfit = {straw_hat, engine::find_named(all_prizes, "bow-tie")};
    player.start_classic_over();
    EXPECT_EQ(player.settings.outfit, Outfit{straw_hat});
}

TEST(Journey, StartingOverAsksFirst) {
    Driver game;
    game.press(Key::Enter);
    win_by_keys(game);
    game.press(Key::Escape);
    game.click("settings.title");
    game.click("levels.start_over");
    game.press(Key::Enter);
    EXPECT_EQ(game.profile().classic().reached, 2);
    game.click("levels.start_over");
    game.click("levels.erase");
    EXPECT_FALSE(game.profile().classic().started());
    EXPECT_THAT(game.words(), HasSubstr("Level 1"));
}

TEST(Journey, AWinCanBeWatchedAndSaved) {
    Driver game(playing("prim-4x4-2"));
    game.walk("RL");
    win_by_keys(game);
    game.click_under_more("victory.save");
    const Replay saved = *std::get<SharedReplay>(
        read_replay(game.profile().store().read("replays/prim-4x4-2.json", 10'000)));

    game.click("victory.replay");
    game.tick_until([&] { return replayed(game).won(); });
    EXPECT_EQ(replayed(game).score(), saved.score);
    game.press({Key::Backspace, Key::Space});
    game.tick(200);
    EXPECT_EQ(replayed(game).score().steps, 0);
    const auto paw_pixels = [&game] {
        return std::ranges::count(game.screenshot().pixels(), colors::hint);
    };
    const auto with_route = paw_pixels();
    game.press(Key::R);
    EXPECT_LT(paw_pixels(), with_route / 4);
    game.press({Key::Escape, Key::Escape});
    EXPECT_EQ(game.title(), "You Win! - Cat Maze");
}

}  // namespace
}  // namespace catmaze::test
