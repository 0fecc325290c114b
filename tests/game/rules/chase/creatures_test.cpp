#include "game/rules/chase/field.hpp"
#include "game/rules/chase/toward.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using DogState = ChaseDog::State;

/// A field of our own drawing, with one cat at S, and nothing else until a test adds it.
Field field_of(const std::string& rows) {
    const Maze maze = maze_of(rows);
    Field field({}, 5);
    field.arena = {maze.grid(), {maze.start}};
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

}  // namespace
}  // namespace catmaze::test
