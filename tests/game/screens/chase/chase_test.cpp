#include "game/rules/chase/bot.hpp"
#include "game/screens/chase/chase_screen.hpp"
#include "game/screens/replay/chase_replay_player.hpp"
#include "game/screens/replay/replay_screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/test.hpp"
#include "tests/support/virtual_pad.hpp"

namespace catmaze::test {
namespace {

const ChaseGame& chase_in(const Driver& game) {
    return game.screen<ChaseScreen>().game();
}

std::optional<Direction> wanted_by(const Driver& game, int player) {
    return chase_in(game).field().cats[player].wanted;
}

/// Presses the keys that the bot would, so that the game is a player's.
void play_by_keys_until(Driver& game, int wave) {
    while (chase_in(game).score().wave < wave) {
        if (const auto command = bot_command(chase_in(game), 0)) {
            game.post(engine::KeyPress{info(static_cast<Action>(*command)).key});
        }
        game.tick();
    }
    game.post(engine::Signal::FocusLost);
    game.tick(2);
    game.press(Key::Enter);
}

TEST(ChaseScreens, AGameEndsInTheTopTenWithAReplayThatVerifies) {
    const TempFolder home;
    int points = 0;
    {
        Driver game({.home = home.path()});
        game.click("chase.title");
        game.press(Key::Enter);
        EXPECT_EQ(game.title(), "Chase - Cat Maze");
        play_by_keys_until(game, 2);
        game.await("Game Over");
        EXPECT_THAT(game.words(), HasSubstr("A new best score!"));
        points = game.profile().chase().all().at(0).game->score.points;
    }
    Driver game({.home = home.path()});
    game.click("chase.title");
    EXPECT_THAT(game.words(),
                HasSubstr(std::to_string(points) + " 2 " + engine::date_text(engine::today())));
    game.click("chase.save.1");
    const auto file = std::filesystem::directory_iterator(home.path() / "replays")->path().string();
    EXPECT_THAT(Cli("replay --verify " + file).out,
                HasSubstr(std::to_string(points) + " points, wave 2"));

    std::string forged = engine::read_file(engine::path_from_utf8(file), 1U << 20U);
    forged.replace(forged.find("\"points\": "), 10, "\"points\": 1");
    game.post(engine::DroppedFile{home.write("forged.json", forged)});
    game.tick_until([&] { return game.words().find("does not verify") != std::string::npos; });

    game.post(engine::DroppedFile{file});
    game.await("Replay");
    game.press({Key::Period, Key::Period, Key::Period, Key::Period});
    const auto& player =
        dynamic_cast<const ChaseReplayPlayer&>(game.screen<ReplayScreen>().player());
    game.tick_until([&] { return player.ended(); });
    EXPECT_EQ(player.game().score().points, points);

    game.press(Key::Escape);
    game.click("chase.relaxed");
    EXPECT_FALSE(game.has("chase.watch.1"));
}

TEST(ChaseScreens, LeavingKeepsTheScoreSoFarButTheBotSetsNoRecord) {
    for (const bool bot : {false, true}) {
        Driver game(playing("chase-3"));
        play_by_keys_until(game, 2);
        if (bot) {
            game.press(Key::A);
            game.tick_until([&] { return chase_in(game).score().wave == 3; });
        }
        game.press({Key::Up, Key::Down, Key::Backspace});
        EXPECT_EQ(chase_in(game).score().points, 0);
        ASSERT_EQ(game.profile().chase().all().size(), bot ? 0U : 1U);
        EXPECT_TRUE(bot || !find_fault(game.profile().chase().all().front().game));
    }
}

TEST(ChaseScreens, SpaceAndLosingFocusPauseAndZAndLDoNothing) {
    Driver game(playing("chase-3"));
    game.press({Key::Z, Key::L});
    EXPECT_EQ(game.title(), "Chase - Cat Maze");
    const int ticks = chase_in(game).score().ticks;
    game.key_down({Key::Space});
    game.tick(100);
    EXPECT_EQ(game.title(), "Paused - Cat Maze");
    game.key_down({Key::Space});
    game.tick(30);
    EXPECT_EQ(chase_in(game).score().ticks, ticks);
    game.post(engine::Signal::FocusLost);
    game.tick();
    EXPECT_EQ(game.title(), "Paused - Cat Maze");
}

TEST(ChaseScreens, TwoPlayersShareAKeyboardOrUseTwoGamepads) {
    Driver game(Cli("play chase-3 --players 2").launch.value());
    game.press({Key::Up, Key::A});
    EXPECT_EQ(wanted_by(game, 0), Direction::Left);
    EXPECT_EQ(wanted_by(game, 1), Direction::Up);
    {
        VirtualPad first(game);
        VirtualPad second(game);
        second.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        first.lean(30000);
        EXPECT_EQ(wanted_by(game, 0), Direction::Right);
        EXPECT_EQ(wanted_by(game, 1), Direction::Down);
    }
    EXPECT_EQ(game.title(), "Paused - Cat Maze");
    game.press(Key::Escape);
    game.tick(200);
    EXPECT_FALSE(chase_in(game).score().aid == Aid::Autoplay);
    game.press(Key::Tab);
    game.tick(20);
    EXPECT_FALSE(chase_in(game).score().aid == Aid::Autoplay);
    game.press(Key::B);
    game.tick(20);
    EXPECT_TRUE(chase_in(game).score().aid == Aid::Autoplay);
}

TEST(ChaseScreens, AClickSendsTheCatThere) {
    Driver game(playing("chase-3"));
    const Point corner{1, 9};
    game.click(game.screen<ChaseScreen>().board().view().pixels_of(corner).centre());
    game.tick_until([&] { return chase_in(game).field().cats[0].body.nearest_tile() == corner; });
    game.tick(60);
    EXPECT_EQ(chase_in(game).field().cats[0].body.position(), Mover{corner}.position());
}

TEST(ChaseScreens, BadArgumentsAreRefused) {
    EXPECT_THAT(Cli("play chase-x").err, HasSubstr("is not a seed"));
    EXPECT_THAT(Cli("play prim-3x3-1 --relaxed").err, HasSubstr("are for Chase"));
    EXPECT_THAT(Cli("play chase --players 3").err, HasSubstr("from 1 to 2"));
}

TEST(ChaseScreens, AKilledGameKeepsItsScoreUnlessTheBotSteered) {
    for (const bool bot : {false, true}) {
        const TempFolder home;
        const TempFolder after_the_kill;
        int points = 0;
        {
            Driver game({.launch = playing("chase-3"), .home = home.path()});
            play_by_keys_until(game, 2);
            points = chase_in(game).score().points;
            if (bot) {
                game.press(Key::A);
                game.tick_until([&] { return chase_in(game).score().aid == Aid::Autoplay; });
            }
            game.profile().flush();
            after_the_kill.write("save.json", home.read("save.json"));
        }
        Driver game({.home = after_the_kill.path()});
        const TopScores& scores = game.profile().chase();
        EXPECT_FALSE(scores.unfinished);
        EXPECT_EQ(game.words().find("cut short") == std::string::npos, bot);
        ASSERT_EQ(scores.all().size(), bot ? 0U : 1U);
        EXPECT_TRUE(bot || (scores.all()[0].game->score.points == points &&
                            !find_fault(scores.all()[0].game)));
    }
}

TEST(ChaseScreens, AGameThatIsLeftInAnyWayKeepsItsScore) {
    for (const char* way_out : {"pause.again", "action.new_maze", "button.menu", "button.exit"}) {
        const TempFolder home;
        int points = 0;
        {
            Driver game({.launch = playing("chase-3"), .home = home.path()});
            play_by_keys_until(game, 2);
            game.press(Key::Space);
            points = game.profile().chase().unfinished.value().game->score.points;
            if (!game.has(way_out)) {
                game.click("button.more");
            }
            game.click(way_out);
            if (game.has("button.cancel")) {
                game.click("button.exit");
            }
        }
        const StoredProfile stored(home.path());
        ASSERT_EQ(stored.chase().all().size(), 1U) << way_out;
        EXPECT_EQ(stored.chase().all()[0].game->score.points, points) << way_out;
    }
}

TEST(ChaseScreens, ThePauseMenuLeadsToTheTopTenAndOpenToASavedReplay) {
    Driver game(playing("chase-3"));
    play_by_keys_until(game, 2);
    game.press(Key::Space);
    for (const char* id : {"button.more", "chase.top_ten", "chase.save.1", "button.back",
                           "make.title", "open.title", "open.replays", "entry.0"}) {
        game.click(id);
    }
    game.await("Replay");
    EXPECT_EQ(game.profile().chase().all().size(), 1U);
}

}  // namespace
}  // namespace catmaze::test
