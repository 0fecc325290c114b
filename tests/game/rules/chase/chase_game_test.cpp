#include <map>

#include "game/rules/chase/toward.hpp"
#include "tests/support/chase_players.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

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
                ASSERT_TRUE(game.field().dogs[dog].state != ChaseDog::State::Hunting ||
                            before[dog].state == ChaseDog::State::Hunting ||
                            before[dog].state == ChaseDog::State::Waking);
            }
        }
    }
}

void bully_the_hound(ChaseGame& game, Rng& /*dice*/) {
    const Field& field = game.field();
    const Point aim =
        field.catnips.empty() ? field.dogs.front().body.nearest_tile() : field.catnips.front();
    game.apply(command_toward(field.arena.grid, field.cats.front().body, aim).value());
}

TEST(ChaseGame, CombosCatnipAndTheClockAllCount) {
    std::map<ChaseEvent::Kind, int> seen;
    int best_combo = 0;
    // The bot builds combos, and the bully eats catnip. The others have near misses, and run out of
    // time.
    const std::array<std::pair<ChasePlayer, int>, 4> players{
        {{play_by_bot, 11}, {bully_the_hound, 1}, {play_like_a_child, 2}, {move_at_random, 1}}};
    constexpr int games = 12;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const auto& [player, wave] = players[seed % players.size()];
        ChaseGame game({{seed}}, wave);
        Rng dice(seed);
        int points = 0;
        while (!game.over()) {
            player(game, dice);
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
    EXPECT_EQ(seen[ChaseEvent::Kind::LifeLost], games * starting_lives);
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

}  // namespace
}  // namespace catmaze::test
