#include <thread>

#include "game/files/save/shelf.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// A child without a name has won a level, drawn a maze and exported all that.
struct Importing : testing::Test {
    Importing() {
        Driver other({.launch = {go::Classic{}}, .home = other_home.path()});
        win(other);
        other.profile().set(&Settings::cat, Cat::Cow);
        other.profile().set(&Machine::volume, 20);
        other.profile().set(&Machine::window, {800, 600});
        for (const char* id : {"button.menu", "make.title", "maker.title", "edit.save",
                               "button.back", "button.back", "settings.title", "save.export"}) {
            other.tick(30);
            other.click(id);
        }
        wait_for(other, "save.export");
    }

    static void win(Driver& game) {
        game.walk(best_letters(game.run().puzzle()));
        game.await("You Win!");
        game.tick(40);
    }

    static void wait_for(Driver& game, const std::string& widget) {
        game.tick_until([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
            return game.has(widget);
        });
    }

    void drop_the_file(Driver& game) const {
        const std::string name =
            "saves/catmaze-save-" + engine::date_text(engine::today()) + ".json";
        game.post(engine::DroppedFile{engine::to_utf8(other_home.path() / name)});
    }

    static SaveData accept(Driver& game) {
        wait_for(game, "save.import");
        game.tick(100);
        game.click("save.import");
        wait_for(game, "title.start");
        game.profile().flush();
        return StoredProfile(game.profile().store().folder()).data();
    }

    TempFolder other_home;
};

TEST_F(Importing, ANewDeviceTakesEverythingButTheWindow) {
    Driver game;
    drop_the_file(game);
    const SaveData stored = accept(game);
    ASSERT_EQ(stored.players.size(), 1U);
    EXPECT_EQ(stored.player().settings.cat, Cat::Cow);
    EXPECT_EQ(stored.player().classic.reached, 2);
    EXPECT_EQ(stored.machine, Machine{.volume = 20});
    EXPECT_EQ(Shelf(game.profile().store()).list().at(0).name, "My maze");
}

TEST_F(Importing, TheSameChildGainsTheProgressAndKeepsTheirCat) {
    Driver game(playing("adventure-1-1"));
    win(game);
    drop_the_file(game);
    wait_for(game, "import.same.1");
    EXPECT_THAT(game.words(), HasSubstr("level 2, with 3 stars"));
    game.click("import.same.1");
    EXPECT_EQ(game.profile().classic().reached, 1);

    const SaveData stored = accept(game);
    ASSERT_EQ(stored.players.size(), 1U);
    EXPECT_EQ(stored.player().classic.stars_at(1), 3);
    EXPECT_EQ(stored.player().classic.reached, 2);
    EXPECT_EQ(stored.player().adventure.total_stars(), 3);
    EXPECT_EQ(stored.player().settings, Settings{});
    EXPECT_EQ(stored.machine, Machine{});
}

TEST_F(Importing, AnotherChildJoinsAndIsKnownFromThenOn) {
    Driver game(playing("adventure-1-1"));
    win(game);
    drop_the_file(game);
    wait_for(game, "import.someone_else");
    game.press(Key::Enter);
    accept(game);
    drop_the_file(game);

    const SaveData stored = accept(game);
    ASSERT_EQ(stored.players.size(), 2U);
    EXPECT_EQ(stored.player().classic.reached, 1);
    EXPECT_EQ(stored.players[1].name, "Player 2");
    EXPECT_EQ(stored.players[1].settings.cat, Cat::Cow);
    EXPECT_EQ(Shelf(game.profile().store()).list().size(), 1U);
}

TEST(DamagedExport, IsNotImported) {
    const TempFolder folder;
    Driver game;
    game.post(engine::DroppedFile{folder.write("cut.json", R"({"format":"catmaze-save","vers)")});
    game.tick(3);
    EXPECT_EQ(game.title(), "Cat Maze");
    EXPECT_THAT(game.words(), HasSubstr("cut.json"));
}

}  // namespace
}  // namespace catmaze::test
