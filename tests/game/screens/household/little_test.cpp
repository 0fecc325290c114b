#include <array>
#include <map>
#include <set>
#include <string>

#include "game/screens/chase/chase_screen.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

void make_little(Driver& game) {
    game.click("title.start");
    game.tick(30);
    game.click("age.little");
    game.walk(best_letters(game.run().puzzle()));
    game.await("You Win!");
    game.press(Key::Escape);
}

void answer_as_a_grown_up(Driver& game) {
    constexpr std::array names{"one", "two",   "three", "four", "five",
                               "six", "seven", "eight", "nine"};
    std::string task = game.words();
    task = task.substr(task.find("Press"));
    std::map<std::size_t, int> digits_in_order;
    for (int digit = 1; const char* const name : names) {
        digits_in_order[task.find(name)] = digit++;
    }
    digits_in_order.erase(std::string::npos);
    for (const auto& [place, digit] : digits_in_order) {
        game.tick(30);
        game.click("digit." + std::to_string(digit));
    }
}

TEST(Little, OnlyANewPlayerIsAskedAndOneEnterStillStarts) {
    Driver game({.leaves_age_open = true});
    game.click("chase.title");
    EXPECT_TRUE(game.has("age.little"));
    game.press(Key::Escape);
    game.click("cat.blue");
    game.press(Key::Enter);
    EXPECT_EQ(game.title(), "Level 1 - Cat Maze");

    game.walk(best_letters(game.run().puzzle()));
    game.await("You Win!");
    game.press(Key::Escape);
    game.click("title.start");
    EXPECT_EQ(game.title(), "Level 2 - Cat Maze");
}

TEST(Little, ChaseIsRelaxedAndTheKeysStillWork) {
    Driver game({.leaves_age_open = true});
    make_little(game);
    game.press({Key::Enter, Key::R, Key::A});
    EXPECT_TRUE(game.play().controller().hint_shown() && game.play().controller().autoplaying());
    game.press(Key::Escape);
    game.click("button.menu");
    game.click("chase.title");
    EXPECT_TRUE(game.screen<ChaseScreen>().game().setup().style.relaxed);
}

TEST(Little, ChaseAndTheRaceStartAtOnceAndShowNoDigits) {
    Driver game({.leaves_age_open = true});
    make_little(game);
    for (const char* const card : {"chase.title", "race.title"}) {
        game.tick(30);
        game.click(card);
        for (int second = 0; second < 6; ++second) {
            EXPECT_TRUE(game.has("tool.pause")) << card;
            EXPECT_EQ(game.words().find_first_of("0123456789"), std::string::npos) << game.words();
            game.tick(engine::ticks_per_second);
        }
        game.press(Key::Escape);
        game.click("button.menu");
    }
}

TEST(Little, AGrownUpWhoCanReadGetsToTheSettingsAndOut) {
    Driver game({.leaves_age_open = true});
    make_little(game);
    game.click("settings.title");
    answer_as_a_grown_up(game);
    EXPECT_EQ(game.title(), "Settings - Cat Maze");
    game.press(Key::Escape);
    EXPECT_EQ(game.title(), "Cat Maze");
    game.click("button.exit");
    answer_as_a_grown_up(game);
    EXPECT_TRUE(game.game().finished());
}

TEST(Little, PressingEverythingDoesNoHarm) {
    Driver game({.size = {390, 780}, .leaves_age_open = true});
    make_little(game);
    Rng rng(1);
    std::set<std::string> screens;
    for (int press = 0; press < 1500; ++press) {
        std::vector<engine::Hotspot> spots = game.widgets().hotspots;
        // One try in 504 at the grown-ups' task is lucky, so this child makes no third press there.
        if (game.has("digit.1") && rng.coin()) {
            game.tap(spots[rng.below(9)].area.centre());
            game.press(game.has("digit.1") ? Key::Escape : Key::Q);
        } else if (game.has("digit.1")) {
            game.tap("button.back");
        } else {
            game.tap(spots.empty() ? Point{9, 9} : spots[rng.below(spots.size())].area.centre());
        }
        game.tick(26);
        ASSERT_FALSE(game.game().finished());
        screens.insert(game.title());
    }

    EXPECT_TRUE(game.profile().settings().little);
    EXPECT_EQ(game.profile().classic().stars_at(1), 3);
    EXPECT_EQ(game.profile().machine(), (Machine{.window = game.profile().machine().window}));
    EXPECT_GT(screens.size(), 8U);
    for (const std::string& title : screens) {
        for (const char* const forbidden : {"Settings", "Players", "Lab", "Make", "More"}) {
            EXPECT_THAT(title, testing::Not(HasSubstr(forbidden)));
        }
    }
}

}  // namespace

}  // namespace catmaze::test
