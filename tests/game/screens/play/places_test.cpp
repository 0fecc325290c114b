#include <set>

#include <nlohmann/json.hpp>

#include "game/files/save/save_format.hpp"
#include "game/screens/play/arrival_screen.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using Kind = engine::PointerEvent::Kind;

std::vector<Point> best_places(const Driver& game) {
    return places_along(game.run().board(), *game.run().puzzle().best, game.run().maze().start);
}

void win_by_finger(Driver& game) {
    game.finger(Kind::Press, game.pixel_of(game.run().cat()));
    Point last;
    for (const Point place : best_places(game)) {
        last = game.pixel_of(place);
        game.finger(Kind::Move, last);
        game.tick_until([&] { return game.run().cat() == place; });
    }
    game.finger(Kind::Release, last);
    game.await("You Win!");
    game.tick(100);
}

/// Starts the game with the journey open as far as `level`.
void reach(Driver& game, int level) {
    game.profile().change_player([level](Player& player) { player.classic.reached = level; });
    game.press(Key::Enter);
}

TEST(ClassicPlaces, AFingerAloneGetsToLevelThreeAndWinsACollar) {
    Driver game({.size = {360, 640}});
    game.tap("title.start");
    EXPECT_EQ(game.play().picture().hand, game.run().board().centre(game.run().cat()));
    win_by_finger(game);
    game.tap("victory.prize");
    EXPECT_EQ(game.profile().settings().outfit.collar->name, "bell");
    game.tap("victory.next");
    EXPECT_FALSE(game.play().picture().hand);
    EXPECT_EQ(game.play().picture().player.cat.outfit, game.profile().settings().outfit);
    game.tick(30);
    win_by_finger(game);
    EXPECT_FALSE(game.has("victory.prize"));
    game.tap("victory.next");
    EXPECT_EQ(game.title(), "Level 3 - Cat Maze");
    EXPECT_EQ(read_save(write_save(game.profile().data())).player().settings,
              game.profile().settings());
}

TEST(ClassicPlaces, APrizeCannotBeWornBeforeItIsWon) {
    Driver game(Launch{go::Wardrobe{}});
    game.click("prize.crown");
    EXPECT_EQ(game.profile().settings().outfit, Outfit{});
}

TEST(ClassicPlaces, EveryLevelOfTheFirstLapIsWholeOnASmallLaptop) {
    for (int level = 1; level <= levels_a_lap; ++level) {
        Driver game({{go::Classic{level}}, {800, 600}});
        EXPECT_TRUE(game.play().board().view().shows_whole_world()) << level;
        EXPECT_GE(game.play().board().view().scale, 8) << level;
    }
}

TEST(ClassicPlaces, ANewLandIsShownOnceAndAnyKeySkipsIt) {
    Driver game;
    EXPECT_EQ(game.game().services().audio().tune(), "title");
    reach(game, 9);
    EXPECT_EQ(game.words(), "");
    EXPECT_EQ(game.screen<ArrivalScreen>().tune(), "beehive");
    game.press(Key::Q);
    EXPECT_EQ(game.run().maze().shape(), Shape::Hex);
    game.press(Key::Escape);
    game.click("button.menu");
    game.press(Key::Enter);
    EXPECT_TRUE(game.has("tool.route"));
}

TEST(ClassicPlaces, TheFinaleEndsByItselfAndTheJourneyGoesOn) {
    Driver game;
    reach(game, levels_a_lap);
    game.press(Key::A);
    game.await("You Win!");
    game.press(Key::Enter);
    EXPECT_EQ(game.screen<ArrivalScreen>().tune(), "title");
    game.tick_until([&] { return game.has("tool.route"); });
    EXPECT_EQ(game.title(), "Level 49 - Cat Maze");
    EXPECT_EQ(game.game().services().audio().tune(), "garden");
}

TEST(ClassicPlaces, TheNightHidesWhatTheLanternHasNotShown) {
    Driver game(Launch{go::Classic{47}});
    const std::vector<Point> route = best_places(game);
    const auto brightness_at = [&game](Point tile) {
        return game.screenshot()[game.pixel_of(tile) + Point{8, 8}].green;
    };
    // The corner of the wall is far from the cat, or from the mouse.
    const int night = std::min(brightness_at({0, 0}),
                               brightness_at(Point{game.run().board().size().width - 1, 0}));
    const Point unseen = *std::ranges::find_if(
        route, [&](Point tile) { return manhattan(tile, route.front()) > 8; });
    EXPECT_NEAR(brightness_at(unseen), night, 3);

    const auto moves = std::ranges::find(route, unseen) - route.begin();
    game.press(Key::A);
    game.tick_until([&] { return game.run().score().steps >= moves; });
    game.press(Key::A);
    while (game.run().can_undo()) {
        game.press(Key::Z);
    }
    game.settle();
    EXPECT_GT(brightness_at(unseen), night + 40);
    EXPECT_LT(brightness_at(unseen), brightness_at(route[2]) - 40);
}

TEST(ClassicPlaces, WhoeverHadChosenAGeneratorKeepsPlainMazes) {
    for (const char* generator : {"backtracker", "prim"}) {
        auto save = nlohmann::json::parse(engine::read_file(FIXTURES "/save-1.json", 100'000));
        save["settings"]["generator"] = generator;
        EXPECT_EQ(read_save(save.dump()).player().settings.plain_mazes,
                  std::string_view(generator) == "prim");
    }
}

TEST(Character, ARefusedClickLightsWhereTheCatCanGo) {
    Driver game(playing("prim-9x9-1"));
    game.click(game.pixel_of({15, 15}));
    const RunPicture picture = game.play().picture();
    ASSERT_FALSE(picture.lit.empty());
    const Point lit = picture.lit.back();
    game.click(game.pixel_of(lit));
    game.settle();
    EXPECT_EQ(game.run().cat(), lit);
    EXPECT_TRUE(game.play().picture().lit.empty());
}

std::set<Pastime> pastimes_at_a_fork(bool reduced_motion) {
    Driver game(playing(puzzle_of("S..E #.##").source));
    game.profile().set(&Settings::reduced_motion, reduced_motion);
    game.walk("R");
    std::set<Pastime> seen;
    for (int tick = 0; tick < 20 * engine::ticks_per_second; ++tick) {
        seen.insert(game.play().controller().motion().pose(0).pastime);
        game.tick();
    }
    game.click(game.pixel_of(game.run().cat()));
    seen.insert(game.play().controller().motion().pose(0).pastime);
    return seen;
}

TEST(Character, TheCatSniffsWashesDozesAndPurrs) {
    EXPECT_THAT(pastimes_at_a_fork(false),
                ElementsAre(Pastime::None, Pastime::Sniffing, Pastime::Washing, Pastime::Dozing,
                            Pastime::Purring));
    EXPECT_THAT(pastimes_at_a_fork(true),
                ElementsAre(Pastime::None, Pastime::Dozing, Pastime::Purring));
}

TEST(Character, TheCatPouncesAndTheMouseGetsAway) {
    Driver game(playing(puzzle_of("SE").source));
    game.walk("R");
    const TurnMotion& motion = game.play().controller().motion();
    game.tick(6);
    EXPECT_LT(motion.centre(0).y, 0);
    game.tick_until([&] { return motion.has_shown_the_catch(); });
    EXPECT_GT(motion.mouse(0).centre.x, 4);
}

}  // namespace
}  // namespace catmaze::test
