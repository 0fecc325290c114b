#include "tests/support/exploring.hpp"

#include "game/files/save/save_format.hpp"
#include "game/screens/household/present_screen.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

constexpr Size upright_phone{390, 780};

/// Taps the next place again and again, as a child does who follows a corridor.
void explore_by_finger(Driver& game) {
    for (const Command move : moves_to_find_everything(game.run())) {
        const Point next = game.run().board().way(game.run().cat(), exit_of(move).value()).to;
        game.tap(game.pixel_of(next));
        game.tick_until([&] { return game.run().cat() == next; });
        if (!game.run().won()) {
            game.tick(20);
        }
    }
    game.await("You Win!");
    game.tick(100);
}

void expect_no_digits(const Driver& game) {
    EXPECT_EQ(game.words().find_first_of("0123456789"), std::string::npos) << game.words();
}

TEST(Exploring, ALittleOnePlaysTheGardenByFingerAndKeepsWhatTheyFind) {
    Driver game({.size = upright_phone, .leaves_age_open = true});
    game.tap("title.start");
    game.tick(30);
    game.tap("age.little");
    for (int level = 1; level <= levels_a_land; ++level) {
        game.tick(150);
        expect_no_digits(game);
        for (const engine::Hotspot& spot : game.widgets().hotspots) {
            EXPECT_THAT(spot.id, testing::AnyOf("tool.pause", "tool.route", "tool.zoom_fit"));
        }
        explore_by_finger(game);
        expect_no_digits(game);
        EXPECT_EQ(game.profile().classic().stars_at(level), 3);
        EXPECT_EQ(game.has("present.open"), level == levels_a_land);
        game.tap(level < levels_a_land ? "victory.next" : "present.open");
    }

    for (int tug = 0; tug < 3; ++tug) {
        game.tick(30);
        game.tap("present.tug");
    }
    game.tap("present.thanks");
    EXPECT_EQ(game.profile().settings().outfit.hat->name, "toadstool");
    game.tick(30);
    game.tap("button.menu");
    game.tick(30);
    expect_no_digits(game);

    game.profile().set(&Settings::reduced_motion, true);
    game.tick();
    const engine::DisplayList still = game.widgets().display;
    game.tap("kitten.garden-2");
    game.tick(10);
    EXPECT_GT(game.widgets().display.size(), still.size());

    const ClassicProgress saved = read_save(write_save(game.profile().data())).player().classic;
    EXPECT_THAT(saved.kittens, ElementsAre("garden-1", "garden-2"));
    EXPECT_THAT(saved.presents_opened, ElementsAre("toadstool"));
}

TEST(Exploring, APresentWaitsOnTheLawnWhateverTheStars) {
    Driver game(Launch{go::Classic{levels_a_land, {.autoplay = true}}});
    game.await("You Win!");
    game.press(Key::Escape);
    game.click("present.open");
    game.press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    EXPECT_TRUE(game.profile().player().owns(all_prizes.front()));
    EXPECT_FALSE(game.has("present.open"));
}

TEST(Exploring, AKittenTrotsOneStepBehindAndIsNotLostByStartingAgain) {
    Driver game(Launch{go::Classic{2}});
    Point before;
    int steps_together = 0;
    for (const Command move : moves_to_find_everything(game.run())) {
        if (game.run().has_found(0) && ++steps_together > 2) {
            break;
        }
        before = game.run().cat();
        game.steer(exit_of(move).value());
        game.settle();
    }
    EXPECT_EQ(game.play().controller().motion().follower(0).centre, centre_of(before));
    game.press(Key::Backspace);
    EXPECT_TRUE(game.profile().classic().has_kitten(0));
}

TEST(Exploring, TheButterflyLeadsAStillCatToTheNextForkAtNoCost) {
    for (const int level : {4, 6, 9}) {
        Driver game(Launch{go::Classic{level}});
        game.profile().set(&Settings::reduced_motion, true);
        game.tick_until([&] {
            game.press(Key::Q);
            return game.has("tool.route");
        });
        game.tick(10 * engine::ticks_per_second);
        EXPECT_FALSE(game.play().picture().butterfly);
        game.tick(6 * engine::ticks_per_second);
        const Vec2 perch = game.play().picture().butterfly.value().centre;

        for (const char letter : best_letters(game.run().puzzle())) {
            game.steer(exit_number(static_cast<unsigned>(command_letters.find(letter))));
            game.settle();
            if (game.run().board().ways(game.run().cat()).size() != 2) {
                break;
            }
        }
        EXPECT_LT(length(game.run().board().centre(game.run().cat()) - perch), 0.01) << level;
        EXPECT_FALSE(game.play().picture().butterfly);
        EXPECT_EQ(game.run().score().aid, Aid::None);
    }
}

TEST(Exploring, TheButterflyComesToACatThatGoesToAndFro) {
    Driver game(Launch{go::Classic{4}});
    const char out = best_letters(game.run().puzzle()).front();
    const std::string to_and_fro{out, "LURD"[std::string_view("RDLU").find(out)]};
    for (int second = 0; second < 20 && !game.play().picture().butterfly; ++second) {
        game.walk(to_and_fro);
        game.tick(engine::ticks_per_second);
    }
    EXPECT_TRUE(game.play().picture().butterfly);
}

TEST(Exploring, TheHandShowsEachTwistUntilItHasBeenTried) {
    for (const int level : {3, 5, 7}) {
        Driver game(Launch{go::Classic{level}});
        EXPECT_TRUE(game.play().picture().hand && game.play().picture().in_hand) << level;
        game.walk(best_letters(game.run().puzzle()));
        game.await("You Win!");
        game.click("victory.again");
        EXPECT_FALSE(game.play().picture().hand) << level;
    }
}

TEST(Exploring, SceneryAnswersATap) {
    Driver game({{go::Classic{2}}, {1100, 1000}});
    game.profile().set(&Settings::reduced_motion, true);
    game.tick(2);
    const engine::Image still = game.screenshot();
    bool answered = false;
    for (int x = 200; x < 1000 && !answered; x += 20) {
        game.tap(Point{x, 120});
        game.tick(10);
        answered = game.screenshot() != still;
    }
    EXPECT_TRUE(answered);
    game.tick(60);
    EXPECT_EQ(game.screenshot(), still);
}

TEST(Exploring, OnAPhoneNoCorridorIsNarrowerThanAFingerAndTheWholeMazeIsOnePressAway) {
    for (const Size size : {upright_phone, Size{360, 640}, Size{640, 360}}) {
        for (int level = 1; level <= levels_a_lap; ++level) {
            Driver game(
                {playing(classic_level(level, {1, nullptr, {size.height > size.width}})), size});
            SCOPED_TRACE(level);
            game.tick_until([&] {
                game.press(Key::Q);
                return game.has("tool.route");
            });
            const double tile = game.play().board().view().scale;
            EXPECT_GE(tile, finger_size);
            if (game.has("tool.zoom_fit")) {
                game.tap("tool.zoom_fit");
                EXPECT_TRUE(game.play().board().view().shows_whole_world());
                EXPECT_GE(game.play().board().view().scale, 8);
                game.tap("tool.zoom_fit");
                EXPECT_EQ(game.play().board().view().scale, tile);
            } else {
                const View view = game.play().board().view();
                EXPECT_LE(view.world_pixels().width, view.viewport.width + tile / 2);
                EXPECT_LE(view.world_pixels().height, view.viewport.height + tile / 2);
            }
        }
    }
}

TEST(Exploring, AFigureIsShownWholeBeforeTheViewClosesIn) {
    Driver game({{go::Classic{levels_a_land}}, upright_phone});
    EXPECT_TRUE(game.play().board().view().shows_whole_world());
    game.tick(3 * engine::ticks_per_second);
    EXPECT_EQ(game.play().board().view().scale, finger_size);
}

TEST(Exploring, ALittleOnesFarTapLeadsPartOfTheWay) {
    Driver game(playing("prim-9x9-1"));
    game.profile().set(&Settings::little, true);
    game.tap(game.pixel_of({15, 15}));
    game.settle();
    EXPECT_LT(manhattan(game.run().cat(), {15, 15}), manhattan(game.run().maze().start, {15, 15}));
    EXPECT_GT(manhattan(game.run().cat(), {15, 15}), 8);
}

TEST(Exploring, EagerTapsOnTheMousePressNothingOnTheVictoryCard) {
    Driver game({playing(puzzle_of("S.E").source), upright_phone});
    game.walk("RR");
    game.await("You Win!");
    game.tick(60);
    const Point again = game.area_of("victory.again").centre();
    game.tap("victory.again");
    game.tick(30);

    game.walk("RR");
    for (int tap = 0; tap < 12; ++tap) {
        game.tap(again + Point{tap % 2 * 9, 0});
        game.tick(25);
    }
    EXPECT_EQ(game.title(), "You Win! - Cat Maze");
    game.tick(engine::ticks_per_second);
    game.tap(again);
    EXPECT_EQ(game.title(), "test.txt - Cat Maze");
}

TEST(Exploring, KeysAreNamedOnlyToSomeoneWhoHasUsedKeysOrAMouse) {
    Driver game(Launch{go::Classic{2}});
    EXPECT_THAT(game.words(), testing::Not(HasSubstr("Esc")));
    game.tap("tool.undo");
    game.tick(2);
    EXPECT_THAT(game.words(), testing::Not(HasSubstr("Esc")));
    game.point(engine::PointerEvent::Kind::Move, {300, 300});
    game.tick(2);
    EXPECT_THAT(game.words(), HasSubstr("Esc"));
}

}  // namespace

}  // namespace catmaze::test
