#include "game/files/replay_file.hpp"
#include "game/rules/chase/bot.hpp"
#include "game/rules/chase/top_scores.hpp"
#include "game/rules/chase/toward.hpp"
#include "tests/support/chase_players.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using DogState = ChaseDog::State;

/// A field of our own drawing, with one cat at S, and nothing else until a test adds it.
Field field_of(const std::string& rows) {
    const Maze maze = maze_of(rows);
    Field field({}, 5);
    field.arena = {maze.grid, {maze.start}};
    field.mice.clear();
    field.dogs.clear();
    field.line_up();
    return field;
}

void run_cat(Field& field, std::optional<Direction> wanted, int ticks) {
    field.cats[0].wanted = wanted ? wanted : field.cats[0].wanted;
    for (int tick = 0; tick < ticks; ++tick) {
        move_cat(field, field.cats[0]);
        field.measure();
    }
}

constexpr const char* ring = "S........ .###.###. .###.###. .###.###. ........E";

TEST(ChaseSteering, TheCatKeepsGoingAndTakesAnEarlyTurnWhenItFits) {
    Field field = field_of(ring);
    run_cat(field, Direction::Right, 200);
    EXPECT_EQ(field.cats[0].body.tile, (Point{8, 0}));
    run_cat(field, Direction::Left, 8);
    run_cat(field, Direction::Down, 200);
    EXPECT_EQ(field.cats[0].body.tile, (Point{4, 4}));
}

TEST(ChaseSteering, ReversingIsInstantAndALateTurnIsForgiven) {
    Field field = field_of(ring);
    run_cat(field, Direction::Right, 5);
    const int x = field.cats[0].body.position().x;
    run_cat(field, Direction::Left, 1);
    EXPECT_EQ(field.cats[0].body.position().x, x - field.rules.cat_speed);

    field.cats[0].body = {{4, 0}, Direction::Right, parts_a_tile / 10};
    run_cat(field, Direction::Down, 100);
    EXPECT_EQ(field.cats[0].body.tile, (Point{4, 4}));
}

TEST(ChaseSteering, MudHalvesTheSpeed) {
    Field field = field_of("S~~E");
    run_cat(field, Direction::Right, 8);
    const int x = field.cats[0].body.position().x;
    run_cat(field, Direction::Right, 1);
    EXPECT_EQ(field.cats[0].body.position().x, x + field.rules.cat_speed / 2);
}

TEST(ChaseMice, NoticeAndFleeByThePathsNotThroughHedges) {
    Field field = field_of("S...... ######. E......");
    field.mice = {{{{0, 2}}}, {{{4, 0}, Direction::Left}}};
    for (int tick = 0; tick < 30; ++tick) {
        move_mouse(field, field.mice[0]);
        move_mouse(field, field.mice[1]);
    }
    EXPECT_FALSE(field.mice[0].alarmed);
    EXPECT_TRUE(field.mice[1].alarmed);
    EXPECT_GT(field.moves_to_cat(field.mice[1].body.nearest_tile()), 4);
}

TEST(ChaseDogs, EachBreedAimsByItsHabit) {
    for (const auto& [breed, aim] :
         {std::pair{Breed::Hound, Point{0, 0}}, std::pair{Breed::Poodle, Point{6, 0}},
          std::pair{Breed::Bulldog, Point{0, 4}}}) {
        Field field = field_of(ring);
        field.cats[0].body.heading = Direction::Right;
        field.mice = {{{{0, 4}}}, {{{8, 1}}}};
        field.dogs = {{{{8, 4}}, breed, DogState::Hunting, 100}};
        move_dog(field, field.dogs[0]);
        const std::vector<Point>& route = field.dogs[0].route;
        EXPECT_EQ(route.back(), aim) << name_of(breed);
        if (breed == Breed::Hound) {
            EXPECT_EQ(std::ssize(route) - 1, fewest_moves(field.arena.grid, {{8, 4}, aim}));
        }
    }
}

TEST(ChaseArena, NoStartIsUnfairAndNoTileIsADeadEnd) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        for (int wave = 1; wave <= hardest_wave; ++wave) {
            const Field field({{seed}, {.two_players = true}}, wave);
            const Grid& grid = field.arena.grid;
            for (int index = 0; index < std::ssize(grid.padded()); ++index) {
                if (const Point place = grid.place_of(index); grid.is_open(place)) {
                    ASSERT_GE(grid.exits(place).size(), 2U) << seed;
                    ASSERT_LT(field.moves_to_cat(place), DistanceMap::unreachable) << seed;
                }
            }
            for (const ChaseDog& dog : field.dogs) {
                ASSERT_GE(field.moves_to_cat(dog.body.tile), fair_start_distance);
                ASSERT_GE(dog.ticks_left, 3 * 60);
            }
        }
    }
}

TEST(ChaseGame, EveryMouseCanBeCaughtEvenAtTheHardestWave) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Field field({{seed}}, hardest_wave);
        field.dogs.clear();
        field.mice.resize(1);
        int ticks = 0;
        for (; gap_between(field.cats[0].body, field.mice[0].body) >= touching_gap &&
               ticks < field.rules.clock;
             ++ticks) {
            // It never turns round, or the two would mirror each other across a loop for ever.
            const Mover& cat = field.cats[0].body;
            const Point mouse = field.mice[0].body.nearest_tile();
            Grid ahead = field.arena.grid;
            if (const Point behind = cat.next_tile() + opposite(cat.heading); behind != mouse) {
                ahead.set(behind, Tile::Wall);
            }
            const auto command = command_toward(ahead, cat, mouse);
            run_cat(field, command ? direction_of(*command) : std::nullopt, 1);
            move_mouse(field, field.mice[0]);
        }
        EXPECT_LT(ticks, field.rules.clock / 3) << seed;
    }
}

void expect_apart_and_on_paths(const ChaseGame& game) {
    std::vector<Mover> bodies;
    const Field& field = game.field();
    std::ranges::transform(field.cats, std::back_inserter(bodies), &ChaseCat::body);
    std::ranges::transform(field.dogs, std::back_inserter(bodies), &ChaseDog::body);
    for (const ChaseMouse& mouse : field.mice) {
        if (!mouse.caught) {
            bodies.push_back(mouse.body);
        }
    }
    for (std::size_t one = 0; one < bodies.size(); ++one) {
        ASSERT_TRUE(field.arena.grid.is_open(bodies[one].tile) &&
                    field.arena.grid.is_open(bodies[one].next_tile()));
        for (std::size_t other = 0; other < one; ++other) {
            ASSERT_GE(gap_between(bodies[one], bodies[other]), touching_gap)
                << one << " and " << other;
        }
    }
}

TEST(ChaseGame, NoTwoCreaturesOverlapAndNoDogHuntsUnannounced) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        ChaseGame game({{seed}, {.two_players = true}}, 4 + static_cast<int>(seed));
        Rng dice(seed);
        while (!game.over() && game.score().ticks < 4000) {
            if (dice.percent(8)) {
                game.apply(static_cast<Command>(dice.below(4)), dice.below(2));
            }
            const std::vector<ChaseDog> before = game.field().dogs;
            game.tick();
            if (game.phase() != ChaseGame::Phase::Playing) {
                continue;
            }
            ASSERT_NO_FATAL_FAILURE(expect_apart_and_on_paths(game))
                << seed << " at " << game.score().ticks;
            for (std::size_t dog = 0; dog < before.size(); ++dog) {
                ASSERT_TRUE(game.field().dogs[dog].state != DogState::Hunting ||
                            before[dog].state == DogState::Hunting ||
                            before[dog].state == DogState::Waking);
            }
        }
    }
}

TEST(ChaseGame, CombosCatnipAndTheClockAllCount) {
    std::map<ChaseEvent::Kind, int> seen;
    int best_combo = 0;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        ChaseGame game({{seed}}, 7);
        Rng dice(seed);
        int points = 0;
        while (!game.over()) {
            play_by_bot(game, dice);
            for (const ChaseEvent& event : game.tick()) {
                ++seen[event.kind];
                points += event.points;
                best_combo = std::max(best_combo, event.combo);
                EXPECT_TRUE(event.kind != ChaseEvent::Kind::MouseCaught ||
                            event.points == 100 * event.combo);
                EXPECT_TRUE(event.kind != ChaseEvent::Kind::CatnipEaten ||
                            game.field().catnip_ticks > 0);
            }
        }
        EXPECT_EQ(game.score().points, points);
    }
    EXPECT_EQ(seen[ChaseEvent::Kind::LifeLost], 3 * starting_lives);
    EXPECT_EQ(seen.size(), 8U);
    EXPECT_GE(best_combo, 3);
}

// `./run bench` plays 200 games of each.
TEST(ChaseBalance, TheFirstWaveNeedsSomeSkillAndNotMuch) {
    EXPECT_LE(percent_cleared(stand_still, 20, 1), 5);
    EXPECT_LE(percent_cleared(move_at_random, 20, 1), 10);
    EXPECT_GE(percent_cleared(play_like_a_child, 20, 1), 70);
    EXPECT_GE(percent_cleared(play_by_bot, 20, 1), 95);
}

TEST(ChaseBalance, LaterWavesAreHarderAndRelaxedIsEasier) {
    const auto lives_lost = [](int wave) {
        int lost = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            lost += starting_lives - play_wave(play_by_bot, {{seed}}, wave).lives();
        }
        return lost;
    };
    EXPECT_LT(lives_lost(2), lives_lost(8));
    EXPECT_LT(lives_lost(8), lives_lost(hardest_wave));
    EXPECT_GT(percent_cleared(play_like_a_child, 20, 3, {.relaxed = true}),
              percent_cleared(play_like_a_child, 20, 3));
}

SharedChaseReplay bot_game(const ChaseSetup& setup) {
    ChaseGame game(setup);
    Rng dice(1);
    while (game.score().wave < 3) {
        play_by_bot(game, dice);
        game.tick();
    }
    return std::make_shared<const ChaseReplay>(
        record(game, Cat::Cow, std::chrono::year{2027} / 1 / 2));
}

std::string fault_of_game(const ChaseReplay& replay) {
    const auto fault = find_fault(std::get<SharedChaseReplay>(read_replay(write_replay(replay))));
    return fault ? engine::Error(*fault).what() : "";
}

TEST(ChaseReplays, ReproduceAGameAndShowTampering) {
    for (const ChaseStyle style : {ChaseStyle{}, ChaseStyle{true, true}}) {
        const ChaseReplay honest = *bot_game({{7}, style});
        EXPECT_EQ(fault_of_game(honest), "");
        ChaseReplay replay = honest;
        replay.score.points += 10;
        EXPECT_THAT(fault_of_game(replay), HasSubstr("score is wrong"));
        replay = honest;
        replay.setup.code.seed = 8;
        EXPECT_NE(fault_of_game(replay), "");
        replay = honest;
        replay.commands[0].command = Command::Undo;
        replay.commands[0].player = 0;
        EXPECT_THAT(fault_of_game(replay), HasSubstr("command 1 cannot"));
    }
}

TEST(ChaseScores, EachStyleKeepsItsOwnTenAndNoneOfTheBots) {
    TopScores scores;
    int ticks = 0;
    const auto add = [&](int points, bool relaxed, bool by_bot) {
        const auto game = std::make_shared<const ChaseReplay>(
            ChaseReplay{.setup = {{}, {relaxed}},
                        .score = {points, 1, ++ticks, by_bot ? Aid::Autoplay : Aid::None}});
        scores.add(game);
        return scores.place_of(game);
    };
    for (int points = 100; points <= 1200; points += 100) {
        EXPECT_EQ(add(points, false, false), 1);
    }
    EXPECT_EQ(add(300, false, false), std::nullopt);
    EXPECT_EQ(add(1200, false, false), 2);
    EXPECT_EQ(add(9000, false, true), std::nullopt);
    EXPECT_EQ(add(100, true, false), 1);
    EXPECT_EQ(scores.all().size(), 11U);

    // A write that failed halfway is made again.
    scores.add(std::make_shared<const ChaseReplay>(*scores.all().back()));
    EXPECT_EQ(scores.all().size(), 11U);
}

}  // namespace
}  // namespace catmaze::test
