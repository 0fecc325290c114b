#include <fmt/format.h>

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
#include "game/files/native/json_fields.hpp"
#include "game/files/save/draft.hpp"
#include "game/files/save/household_file.hpp"
#include "game/files/save/save_format.hpp"
#include "game/files/save/shelf.hpp"
#include "game/maze/editing/rooms.hpp"
#include "game/player/player_import.hpp"
#include "tests/support/property.hpp"
#include "tests/support/stored_profile.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// A household on a device of its own.
struct Home {
    std::string exported() {
        const std::uint64_t drawn = system_seed();
        profile.change([drawn](SaveData& data) { data.give_identities(drawn); });
        profile.flush();
        return export_household(profile.store(), profile.data(), drawn);
    }

    /// Answers each question by the dice. Returns how many there were.
    int import_file(const std::string& text, Rng dice = Rng(1)) {
        const Household file = read_household(text);
        SamePlayers answers;
        int questions = 0;
        for (const Player& arriving : file.data.players) {
            const std::vector<Player> alike =
                lookalikes(profile.data(), file.data, arriving, answers);
            questions += alike.empty() ? 0 : 1;
            if (const auto pick = dice.below(alike.size() + 1); pick < alike.size()) {
                answers[arriving.id] = alike[pick].id;
            }
        }
        profile.change([=](SaveData& data) { import_players(data, file.data, answers, "en"); });
        profile.flush();
        import_mazes(profile.store(), file.mazes);
        return questions;
    }

    /// As a game that starts now would find it.
    Household stored() const {
        StoredProfile fresh(folder.path());
        EXPECT_THAT(fresh.take_warnings(), ElementsAre());
        return {fresh.data(), gather_mazes(fresh.store())};
    }

    TempFolder folder;
    StoredProfile profile{folder.path()};
};

// There is little to choose from, so that two households often clash.

template <class Choice>
Choice one_of(Rng& dice, std::initializer_list<Choice> choices) {
    return choices.begin()[dice.below(choices.size())];
}

int up_to(Rng& dice, int most) {
    return static_cast<int>(dice.below(static_cast<unsigned>(most) + 1));
}

SharedReplay any_run(Rng& dice) {
    Replay run{classic_level(1 + up_to(dice, 2), {dice.below(2U), &default_generator()})};
    if (up_to(dice, 2) == 0) {
        run.source = {AdventureLevel{World::Garden, 1 + up_to(dice, 1)}};
    }
    for (int tick = 0, steps = up_to(dice, 3); tick < steps; ++tick) {
        run.commands.push_back({tick, static_cast<Command>(up_to(dice, 1))});
    }
    run.score = {10, 10 + up_to(dice, 12), 10, up_to(dice, 99)};
    return std::make_shared<const Replay>(run);
}

Player any_player(Rng& dice, const SaveData& data) {
    Player player{static_cast<PlayerId>(data.players.size() + 1)};
    player.name = one_of(dice, {"", "", "Mia", "mia", "Mia 2", "Player 1", "Player 2", "../小婷",
                                "Sixteen letters!"});
    if (data.find_called(player.name.empty() ? "Player 1" : player.name) != nullptr) {
        player.name = fmt::format("Child {}", data.players.size());
    }
    player.settings.cat = one_of(dice, {Cat::Silver, Cat::Silver, Cat::Cow});
    player.removed = !data.players.empty() && up_to(dice, 3) == 0;
    for (int runs = one_of(dice, {0, 3, 8}); runs > 0; --runs) {
        up_to(dice, 2) == 0 ? player.finish(any_run(dice)) : player.keep(any_run(dice));
    }
    if (up_to(dice, 3) == 0) {
        player.lessons_done.insert(one_of(dice, {"roads", "ties"}));
        const Json too_large{{"level", 9000},
                             {"code", "prim-9003x9003-1"},
                             {"commands", fmt::format("{}R", up_to(dice, 3))}};
        player.classic.unplayable.emplace("records", to_text(too_large));
    }
    return player;
}

NamedMaze any_maze(Rng& dice) {
    return {.name = one_of(dice, {"My maze", "My maze 2", "../../save", "迷宫"}),
            .maze = std::make_shared<const Maze>(walled_room({5 + up_to(dice, 2), 5})),
            .is_titled = true};
}

void fill_at_random(Home& home, Rng& dice) {
    SaveData data{.machine = {.volume = one_of(dice, {60, 20})}, .players = {}};
    for (int count = one_of(dice, {1, 1, 2, 3, 8}); count > 0; --count) {
        data.players.push_back(any_player(dice, data));
    }
    for (int count = one_of(dice, {0, 2, 12}); count > 0; --count) {
        const ChaseReplay game{.date = std::chrono::year{2027} / 1 / 2,
                               .score = {1 + up_to(dice, 50), 1, up_to(dice, 9)}};
        data.chase.add({std::make_shared<const ChaseReplay>(game),
                        data.players[dice.below(data.players.size())].id});
    }
    home.profile.change([data](SaveData& save) { save = data; });

    engine::Store& store = home.profile.store();
    for (int count = up_to(dice, 3); count > 0; --count) {
        const NamedMaze saved = Shelf(store).save(any_maze(dice));
        if (up_to(dice, 1) == 0) {
            Draft(store, one_of(dice, {lab_drafts, level_drafts}))
                .keep(*any_maze(dice).maze, saved.name, Original::of(saved));
        }
    }
    if (up_to(dice, 2) == 0) {
        store.write(one_of(dice, {"mazes/maze.txt", "drafts/draft.txt"}),
                    one_of(dice, {"S.E\n", "SfE\n", "no maze\n"}));
    }
}

bool has_all_moves(const Player& player, const auto& progress, const Replay& run) {
    const auto has_them = [&run](const auto& entry) { return continues(*entry.second, run); };
    return run.commands.empty() || std::ranges::any_of(progress.unfinished, has_them) ||
           std::ranges::any_of(progress.waiting, has_them) ||
           (player.runs_on(run.source).record &&
            continues(*player.runs_on(run.source).record, run));
}

void check_runs_kept(const Player& player, const auto& now, const auto& before) {
    for (const auto& [level, best] : before.records) {
        RC_ASSERT(now.records.contains(level) && !beats(*best, *now.record_at(level)));
    }
    for (const auto& [level, run] : before.unfinished) {
        RC_ASSERT(has_all_moves(player, now, *run));
    }
    for (const auto& [level, run] : before.waiting) {
        RC_ASSERT(has_all_moves(player, now, *run));
    }
    RC_ASSERT(std::ranges::includes(now.unplayable, before.unplayable));
}

void check_player_kept(const SaveData& now, const SaveData& before, const Player& earlier) {
    const auto found = std::ranges::find_if(now.players, [&](const Player& player) {
        return player.identities.contains(*earlier.identities.begin());
    });
    RC_ASSERT(found != now.players.end());
    RC_ASSERT(!found->removed || earlier.removed);
    RC_ASSERT(found->classic.reached >= earlier.classic.reached);
    RC_ASSERT(std::ranges::includes(found->adventure.won, earlier.adventure.won));
    RC_ASSERT(std::ranges::includes(found->lessons_done, earlier.lessons_done));
    check_runs_kept(*found, found->classic, earlier.classic);
    check_runs_kept(*found, found->adventure, earlier.adventure);
    for (const TopScore& entry : before.chase.all()) {
        RC_ASSERT(now.chase.place_of(entry.game).has_value());
    }
}

void check_nothing_lost(const Household& now, const Household& before) {
    for (const Player& earlier : before.data.players) {
        if (!before.data.is_blank(earlier)) {
            check_player_kept(now.data, before.data, earlier);
        }
    }
    for (const CarriedMaze& earlier : before.mazes) {
        const auto is_it = [&earlier](const CarriedMaze& maze) {
            return maze.group == earlier.group && maze.text == earlier.text &&
                   (unnumbered_name(maze.name) == unnumbered_name(earlier.name) ||
                    maze.text == "no maze\n");
        };
        RC_ASSERT(std::ranges::count_if(now.mazes, is_it) >=
                  std::ranges::count_if(before.mazes, is_it));
    }
}

void check_nothing_overwritten(const Household& now, const Household& before) {
    for (const Player& earlier : before.data.players) {
        const Player& player = *now.data.find(earlier.id);
        RC_ASSERT(before.data.is_blank(earlier) || player.settings == earlier.settings);
        RC_ASSERT(earlier.name.empty() || player.name == earlier.name);
    }
    RC_ASSERT(before.data.machine == Machine{} || now.data.machine == before.data.machine);
    for (const CarriedMaze& earlier : before.mazes) {
        RC_ASSERT(std::ranges::count(now.mazes, earlier) > 0);
    }
}

void check_names_differ(const Household& now) {
    for (const Player& player : now.data.players) {
        const std::string shown = engine::Strings::english().text(player.label());
        RC_ASSERT(now.data.find_called(shown) == &player);
        RC_ASSERT(engine::count_characters(shown) <= most_letters_in_a_name);
    }
    std::set<std::string> titles;
    for (const CarriedMaze& maze : now.mazes) {
        RC_ASSERT(maze.group != my_mazes || titles.insert(maze.name).second);
    }
}

TEST(Households, ImportingAnyIntoAnyOtherLosesNothingFromEither) {
    expect_property([](std::uint64_t seed) {
        Rng dice(seed);
        Home ours;
        Home theirs;
        fill_at_random(ours, dice);
        fill_at_random(theirs, dice);
        ours.exported();
        const std::string file = theirs.exported();
        const Household before = ours.stored();

        ours.import_file(file, dice);
        const Household after = ours.stored();
        check_nothing_lost(after, before);
        check_nothing_lost(after, theirs.stored());
        check_nothing_overwritten(after, before);
        check_names_differ(after);

        RC_ASSERT(ours.import_file(file, dice) == 0);
        RC_ASSERT(write_save(ours.stored().data) == write_save(after.data));
        RC_ASSERT(ours.stored().mazes.size() == after.mazes.size());

        theirs.import_file(ours.exported(), dice);
        check_nothing_lost(theirs.stored(), after);
        RC_ASSERT(theirs.stored().mazes.size() == after.mazes.size());
    });
}

std::string fixture_text(const std::string& name) {
    return engine::read_file(FIXTURES "/" + name, 1U << 20U);
}

TEST(Households, AnExportOfAnEarlierReleaseIsKnownTheSecondTime) {
    for (const char* name : {"save-1.json", "save-1-players.json"}) {
        Home home;
        home.profile.set(&Settings::cat, Cat::Blue);
        EXPECT_GT(home.import_file(fixture_text(name)), 0);
        const std::string once = home.folder.read("save.json");
        EXPECT_EQ(home.import_file(fixture_text(name)), 0);
        EXPECT_EQ(home.folder.read("save.json"), once);
    }
}

TEST(Households, ChildrenWhoBeganFromOneTeachersMazesStayDifferent) {
    Home teacher;
    Rng dice(1);
    Shelf(teacher.profile.store()).save(any_maze(dice));
    const std::string handout = teacher.exported();
    std::array<Home, 2> children;
    for (Home& child : children) {
        child.import_file(handout);
        child.profile.set(&Settings::cat, Cat::Cow);
    }
    EXPECT_EQ(children[0].import_file(children[1].exported()), 1);
}

TEST(Households, WhatThisDeviceCannotPlayIsPassedOnWhole) {
    Json file = Json::parse(fixture_text("save-2.json"));
    Json& run = file["players"][0]["classic"]["unfinished"][0];
    run["code"] = "prim-9003x9003-1";
    const std::string huge = R"({"format":"catmaze-maze","version":1,"width":99999,"height":1})";
    file["mazes"][0]["text"] = huge;
    EXPECT_EQ(read_household(to_text(file)).bad_parts, 0);

    Home small;
    small.import_file(to_text(file));
    small.stored();
    const Json passed_on = Json::parse(small.exported());
    EXPECT_THAT(passed_on["players"][0]["classic"]["unfinished"], testing::Contains(run));
    EXPECT_THAT(passed_on["mazes"], testing::Contains(file["mazes"][0]));
}

TEST(Households, ARunFromElsewhereWaitsUntilTheOneHereIsWon) {
    const auto run_on = [](std::uint64_t seed) {
        return std::make_shared<const Replay>(
            Replay{classic_level(1, {seed, &default_generator()}), Cat::Cow, {{0, Command{}}}});
    };
    Player here;
    Player there;
    here.keep(run_on(1));
    there.keep(run_on(2));
    here.add_progress(there);
    EXPECT_EQ(here.classic.unfinished_at(1)->source.code()->seed, 1U);
    here.finish(run_on(1));
    EXPECT_EQ(here.classic.unfinished_at(1)->source.code()->seed, 2U);
    here.finish(run_on(2));
    EXPECT_EQ(here.classic.unfinished_at(1), nullptr);
}

TEST(Households, ADraftStillBelongsToItsMazeWhenThatIsRenumbered) {
    Home ours;
    Home theirs;
    const auto room = [](int width) {
        return NamedMaze{.name = "Den",
                         .maze = std::make_shared<const Maze>(walled_room({width, 5})),
                         .is_titled = true};
    };
    Shelf shelf(ours.profile.store());
    shelf.save(room(5));
    const NamedMaze den = Shelf(theirs.profile.store()).save(room(6));
    Draft(theirs.profile.store(), level_drafts).keep(*room(7).maze, den.name, Original::of(den));

    ours.import_file(theirs.exported());
    Draft draft(ours.profile.store(), level_drafts);
    EXPECT_EQ(draft.open_newest(), *room(7).maze);
    EXPECT_EQ(draft.title(), "Den 2");
    shelf.save(room(7), draft.original());
    EXPECT_EQ(shelf.list().size(), 2U);
}

TEST(Households, NothingInAFileBecomesAPath) {
    Json file = Json::parse(fixture_text("save-2.json"));
    file["mazes"][0].update({{"name", "../save"}, {"group", ".."}, {"stored_as", "save.json"}});
    Home home;
    home.import_file(to_text(file));
    EXPECT_THAT(home.profile.store().list("mazes"),
                testing::Each(testing::StartsWith("mazes/maze")));
    EXPECT_THAT(Shelf(home.profile.store()).list(),
                testing::Contains(testing::Field(&NamedMaze::name, "../save")));
}

TEST(Households, WithoutAnyStorageThePlayersCanStillBeExported) {
    StoredProfile profile(std::nullopt);
    profile.set(&Settings::cat, Cat::Cow);
    EXPECT_EQ(read_save(export_household(profile.store(), profile.data(), 1)).player().settings.cat,
              Cat::Cow);
}

/// Every number, word and switch of `before` that `after` does not have under the same name.
std::vector<std::string> values_lost(const Json& before, const Json& after) {
    const auto values_of = [](const Json& document) {
        std::multiset<std::string> values;
        const Json flat = document.flatten();
        for (const auto& entry : flat.items()) {
            values.insert(entry.key().substr(entry.key().rfind('/')) + '=' + entry.value().dump());
        }
        return values;
    };
    std::vector<std::string> lost;
    std::ranges::set_difference(values_of(before), values_of(after), std::back_inserter(lost));
    return lost;
}

// The folder is as release 1.1.0 left it, and save-2.json is the export of that household.
TEST(Households, AFolderOfAnEarlierReleaseOpensWhole) {
    const TempFolder folder;
    std::filesystem::copy(FIXTURES "/home-1.1.0", folder.path(),
                          std::filesystem::copy_options::recursive);
    StoredProfile profile(folder.path());
    EXPECT_THAT(profile.take_warnings(), ElementsAre());
    EXPECT_THAT(
        values_lost(Json::parse(folder.read("save.json")), Json::parse(write_save(profile.data()))),
        testing::Each(testing::AnyOf("/version=1", testing::StartsWith("/level="))));
    EXPECT_EQ(Shelf(profile.store()).list().at(0).name, "My maze");
    EXPECT_TRUE(Draft(profile.store(), lab_drafts).open_newest());
    EXPECT_TRUE(Draft(profile.store(), level_drafts).open_newest());

    Home fresh;
    fresh.import_file(fixture_text("save-2.json"));
    SaveData arrived = fresh.stored().data;
    ASSERT_EQ(arrived.players.size(), profile.data().players.size());
    EXPECT_EQ(arrived.players[0].total_stars(), profile.data().players[0].total_stars());
    EXPECT_EQ(fresh.stored().mazes, gather_mazes(profile.store()));
}

}  // namespace
}  // namespace catmaze::test
