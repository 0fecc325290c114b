#include "game/files/replay/replay_file.hpp"
#include "game/screens/chase/chase_screen.hpp"
#include "game/screens/race/race_screen.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"
#include "tests/support/virtual_pad.hpp"

namespace catmaze::test {
namespace {

/// The score, as the last card shows it.
std::array<int, 2> mice_on_each_side(Driver& game) {
    std::array<int, 2> mice{};
    for (const auto& item : game.widgets().display) {
        const auto* const picture = std::get_if<engine::SpriteItem>(&item);
        if (picture != nullptr && picture->sprite == mouse_sprite()) {
            mice.at(2 * picture->area.centre().x / game.window().canvas().size().width) += 1;
        }
    }
    return mice;
}

TEST(RaceCourses, TheMouseIsEquallyFarFromACatOnEachSide) {
    std::vector<MazeForm> forms;
    forms.reserve(all_shapes.size() + all_outlines.size());
    for (const ShapeName& row : all_shapes) {
        forms.push_back({row.shape});
    }
    for (const Outline& outline : all_outlines) {
        forms.push_back({.outline = &outline});
    }
    for (const MazeForm& form : forms) {
        for (std::uint64_t seed = 0; seed < 9; ++seed) {
            const RaceCourse course =
                race_course(form, race_sizes.at(seed % race_sizes.size()), seed);
            const Board& board = course[0].maze->board();
            EXPECT_EQ(course[0].best_cost(), course[1].best_cost());
            EXPECT_GE(course[0].best_cost(), 4);
            EXPECT_EQ(course[0].maze->goal(), course[1].maze->goal());
            EXPECT_LT(board.centre(course[0].maze->start).x, board.centre(course[1].maze->start).x);
        }
    }
}

struct Racing : testing::Test {
    const RaceScreen& race() const { return game.screen<RaceScreen>(); }
    const MazeRun& run_on(Side side) const { return race().round().runner(side).run(); }
    Direction first_move(Side side) const {
        return direction_of(run_on(side).puzzle().best->moves.front());
    }
    void await_start() {
        game.tick_until([this] { return !race().is_counting_down(); });
    }

    void run_to_the_mouse(Side side) {
        constexpr std::array<std::array<Key, 4>, 2> keys{
            {{Key::D, Key::S, Key::A, Key::W}, {Key::Right, Key::Down, Key::Left, Key::Up}}};
        await_start();
        for (const Exit move : run_on(side).puzzle().best->moves) {
            game.press(keys.at(static_cast<std::size_t>(side)).at(index_of(move)));
        }
        game.tick_until([this] { return game.has("victory.again") || race().is_counting_down(); });
    }

    Driver game{Launch{go::Race{}}};
};

TEST_F(Racing, NobodyMovesDuringTheCountdown) {
    game.press({Key::W, Key::A, Key::S, Key::D, Key::Up, Key::Left, Key::Down, Key::Right});
    await_start();
    game.tick(20);
    EXPECT_EQ(run_on(Side::Left).score().steps + run_on(Side::Right).score().steps, 0);
}

TEST_F(Racing, EachSideHasItsKeysAndThreeRoundsWin) {
    for (const Side side : {Side::Left, Side::Right, Side::Right, Side::Left}) {
        run_to_the_mouse(side);
    }
    EXPECT_THAT(race().wins(), ElementsAre(2, 2));
    run_to_the_mouse(Side::Right);
    EXPECT_THAT(game.words(), HasSubstr("Your friend wins the race"));
    EXPECT_THAT(mice_on_each_side(game), ElementsAre(2, 3));
}

TEST_F(Racing, TwoFingersSwipeAtOnce) {
    using Touch = engine::PointerEvent::Kind;
    await_start();
    const std::array<Point, 2> starts{{{450, 100}, {750, 100}}};
    for (const Touch kind : {Touch::Press, Touch::Move, Touch::Release}) {
        for (const Side side : both_sides) {
            const auto id = static_cast<int>(side);
            const Point step = offset(first_move(side));
            game.finger(
                kind,
                starts.at(id) + (kind == Touch::Press ? Point{} : Point{60 * step.x, 60 * step.y}),
                id);
        }
    }
    game.tick(10);
    EXPECT_GT(run_on(Side::Left).score().steps, 0);
    EXPECT_GT(run_on(Side::Right).score().steps, 0);
}

TEST_F(Racing, TheSecondGamepadHasTheRightCat) {
    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_UP};
    const VirtualPad first(game);
    VirtualPad second(game);
    await_start();
    second.press(buttons.at(index_of(first_move(Side::Right))));
    EXPECT_EQ(run_on(Side::Left).score().steps, 0);
    EXPECT_EQ(run_on(Side::Right).score().steps, 1);
}

TEST(RacingTheComputer, ItHasThreeSpeeds) {
    std::vector<int> steps;
    for (const Racer racer : {Racer::SlowComputer, Racer::SteadyComputer, Racer::FastComputer}) {
        Driver game(Launch{go::Race{{.racers = {racer, Racer::Person}, .size = 2}}});
        game.tick_until([&] { return !game.screen<RaceScreen>().is_counting_down(); });
        game.tick(115);
        steps.push_back(game.screen<RaceScreen>().round().runner(Side::Left).run().score().steps);
    }
    EXPECT_THAT(steps, ElementsAre(4, 8, 12));
}

/// Whether anything still moves once the card has come to rest.
bool shows_confetti(Driver& game) {
    game.tick(40);
    const engine::Image before = game.screenshot();
    game.tick(10);
    return game.screenshot() != before;
}

TEST_F(Racing, ThePlayerIsCalledYouOrByTheirName) {
    for (const std::string name : {"", "Mia"}) {
        game.profile().change_player([name](Player& player) { player.name = name; });
        for (int round = 0; round < rounds_to_win_a_race; ++round) {
            run_to_the_mouse(Side::Left);
        }
        EXPECT_THAT(game.words(), HasSubstr(name.empty() ? "You win the race" : "Mia wins"));
        EXPECT_TRUE(shows_confetti(game));
        game.click("victory.again");
    }
}

TEST(RacingTheComputer, ItsWinIsNotCelebrated) {
    Driver game(Launch{go::Race{{.racers = {Racer::FastComputer, Racer::Person}}}});
    game.tick_until([&] { return game.has("victory.again"); });
    EXPECT_THAT(game.words(), HasSubstr("Good try!"));
    EXPECT_THAT(game.words(), HasSubstr("The computer wins"));
    EXPECT_THAT(mice_on_each_side(game), ElementsAre(3, 0));
    EXPECT_FALSE(shows_confetti(game));
}

TEST(RaceMenu, TheSetUpIsKeptInTheSave) {
    const TempFolder home;
    {
        Driver game({.home = home.path()});
        for (const char* widget :
             {"race.title", "racer.right.more", "form.shape.less", "size.title.more"}) {
            game.click(widget);
        }
    }
    Driver game({.home = home.path()});
    game.click("race.title");
    EXPECT_THAT(game.words(), HasSubstr("Computer, slow"));
    EXPECT_EQ(
        game.profile().settings().race,
        (RaceSetup{{Racer::Person, Racer::SlowComputer}, {.outline = &all_outlines.back()}, 1}));
}

TEST(ChaseForTwo, EachPicksACatAndStartsOnTheSideOfTheirKeys) {
    Driver game(Launch{go::ChaseMenu{}});
    game.click("chase.two_players");
    game.click("cat.right.more");
    game.click("chase.start");
    game.press({Key::A, Key::Right});
    const ChaseGame& chase = game.screen<ChaseScreen>().game();
    EXPECT_LT(chase.field().cats[0].body.tile.x, chase.field().cats[1].body.tile.x);
    EXPECT_EQ(chase.field().cats[0].wanted, Direction::Left);
    EXPECT_EQ(chase.field().cats[1].wanted, Direction::Right);

    game.press(Key::B);
    game.tick_until([&] { return chase.score().wave == 2; });
    EXPECT_EQ(chase.tally(0) + chase.tally(1), WaveRules::of(1, false).mice);
    EXPECT_EQ(game.game().services().audio().tune(), "beehive");

    const ChaseReplay replay =
        record(chase, Cat::Silver, engine::today(), game.profile().settings().second_cat());
    EXPECT_EQ(std::get<SharedChaseReplay>(read_replay(write_replay(replay)))->second_cat, Cat::Cow);
}

}  // namespace
}  // namespace catmaze::test
