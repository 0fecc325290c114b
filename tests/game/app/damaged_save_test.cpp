#include "game/files/native/json_fields.hpp"
#include "game/files/save/save_format.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/exploring.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

Json whole_save() {
    return Json::parse(
        write_save(read_save(engine::read_file(FIXTURES "/save-1.json", 1U << 20U))));
}

/// Each test spoils that save in one way.
struct SpoiltSave : testing::Test {
    void store(const Json& save, const Json& backup) const {
        home.write("save.json", to_text(save));
        home.write("save.backup.json", to_text(backup));
    }

    /// Opens the save, changes a setting, and returns how many notices that gave.
    std::size_t play_a_little() const {
        StoredProfile profile(home.path());
        profile.set(&Settings::trail, !profile.settings().trail);
        profile.flush();
        return profile.take_warnings().size();
    }

    Json stored() const { return Json::parse(home.read("save.json")); }

    TempFolder home;
    const Json good = whole_save();
    Json spoilt = good;
    Json& player = spoilt["players"][0];
};

TEST_F(SpoiltSave, AnUnknownCatCostsNothing) {
    player["classic"]["records"][0]["cat"] = "tabby";
    store(spoilt, spoilt);
    EXPECT_EQ(play_a_little(), 0U);
    EXPECT_NE(StoredProfile(home.path()).classic().record_at(1), nullptr);
    EXPECT_EQ(stored()["players"][0]["classic"], player["classic"]);
}

TEST_F(SpoiltSave, AnUnreadableRunIsKeptAndToldOfOnce) {
    player["adventure"]["records"][0]["code"] = "castle-9";
    player["classic"]["reached"] = "two";
    store(spoilt, spoilt);
    EXPECT_EQ(play_a_little(), 1U);
    EXPECT_EQ(play_a_little(), 0U);

    const StoredProfile profile(home.path());
    EXPECT_EQ(profile.classic().reached, 2);
    EXPECT_EQ(profile.adventure().records.size(), 1U);
    EXPECT_THAT(home.read("save.json"), HasSubstr("castle-9"));
    EXPECT_EQ(home.read("save.damaged.json"), to_text(spoilt));
}

TEST_F(SpoiltSave, WhatIsMissingOrSpoiltComesFromTheBackup) {
    for (const char* place : {"/machine", "/players", "/players/0/settings", "/players/0/classic",
                              "/players/0/adventure", "/chase"}) {
        const Json::json_pointer section(place);
        Json lacking = good;
        lacking[section.parent_pointer()].erase(section.back());
        store(lacking, good);
        EXPECT_EQ(play_a_little(), 1U) << place;
        play_a_little();
        EXPECT_EQ(stored()[section], good[section]);
    }
    player["classic"]["records"][0]["commands"] = 7;
    store(spoilt, good);
    play_a_little();
    EXPECT_NE(StoredProfile(home.path()).classic().record_at(1), nullptr);
}

TEST_F(SpoiltSave, OneOfAnEarlierReleaseIsMendedInTheSameWay) {
    const Json released = Json::parse(engine::read_file(FIXTURES "/save-1.json", 1U << 20U));
    for (const char* section : {"settings", "classic", "adventure", "chase"}) {
        Json lacking = released;
        lacking.erase(section);
        lacking["hats"] = "bowler";
        store(lacking, released);
        EXPECT_EQ(play_a_little(), 1U) << section;
        play_a_little();
        EXPECT_EQ(Json::parse(write_save(read_save(home.read("save.json")))), good) << section;
        EXPECT_EQ(stored()["hats"], "bowler");
    }
}

TEST_F(SpoiltSave, UnknownFieldsSurviveAtEveryDepth) {
    spoilt["machine"]["music"] = 40;
    player["settings"]["tail"] = "long";
    player["settings"]["cat"] = "lion";
    player["classic"]["records"][0]["hat"] = "bowler";
    spoilt["hats"] = {"bowler"};
    store(spoilt, spoilt);
    EXPECT_EQ(play_a_little() + play_a_little(), 0U);
    EXPECT_EQ(stored(), spoilt);
}

/// Steps out of the start and back again, wherever that is.
void pace_about(Driver& game, int steps) {
    const Exit out = exit_of(moves_to_find_everything(game.run()).front()).value();
    const Exit back = game.run().board().way(game.run().cat(), out).back;
    for (int step = 0; step < steps; ++step) {
        game.steer(step % 2 == 0 ? out : back);
    }
}

/// Two games on one level, of which only the first is played.
struct TwoGames : testing::Test {
    void play_in_one(const std::function<void(Driver&)>& play) const {
        const Driver::Options options{.launch = {.destination = go::Classic{5}},
                                      .home = home.path()};
        auto played = std::make_unique<Driver>(options);
        played->tick(2);
        played->profile().flush();

        // A second window cannot be opened in one process, so the idle game is only its autosave.
        StoredProfile idle(home.path());
        RunAutosave autosave(idle);
        const MazeRun untouched(played->run().puzzle());
        autosave.keep(untouched);
        idle.flush();

        play(*played);
        played.reset();
        autosave.keep(untouched);
    }

    TempFolder home;
};

TEST_F(TwoGames, ClosingTheIdleOneKeepsTheOthersWalk) {
    play_in_one([](Driver& game) {
        pace_about(game, 3);
        game.settle();
    });
    EXPECT_EQ(StoredProfile(home.path()).classic().unfinished_at(5)->score.steps, 3);
}

TEST_F(TwoGames, ClosingTheIdleOneKeepsTheOthersWin) {
    play_in_one([](Driver& game) {
        game.press(Key::A);
        game.await("You Win!");
    });
    const StoredProfile profile(home.path());
    EXPECT_EQ(profile.classic().reached, 6);
    EXPECT_EQ(profile.classic().unfinished_at(5), nullptr);
}

TEST(NewMaze, UndoBringsTheOldOneBackWithItsWalk) {
    Driver game(Launch{.destination = go::Classic{5}});
    pace_about(game, 11);
    game.settle();
    const std::string old_maze = game.run().puzzle().source.name();
    game.press(Key::Space);
    EXPECT_THAT(game.words(), HasSubstr("Z brings the last maze back"));
    game.press(Key::Space);
    ASSERT_NE(game.run().puzzle().source.name(), old_maze);

    game.press(Key::Z);
    game.tick(2);
    EXPECT_EQ(game.run().puzzle().source.name(), old_maze);
    EXPECT_EQ(game.run().score().steps, 11);
    EXPECT_EQ(game.profile().classic().unfinished_at(5)->score.steps, 11);
}

}  // namespace
}  // namespace catmaze::test
