#include <ctime>

#include <fmt/format.h>

#include "engine/core/clock.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/chase_players.hpp"

namespace catmaze::bench {
namespace {

/// A tick of the hardest wave, with two cats under the bot, whose thinking is included.
void chase_ticks(benchmark::State& state) {
    const ChaseStyle style{.two_players = true};
    std::uint64_t seed = 0;
    ChaseGame game({{seed}, style}, hardest_wave);
    Rng dice(1);
    while (state.KeepRunning()) {
        // The pauses between lives cost next to nothing, and must not flatter the figure.
        do {
            if (game.over()) {
                game = ChaseGame({{++seed}, style}, hardest_wave);
            }
            test::play_by_bot(game, dice);
            game.tick();
        } while (game.phase() != ChaseGame::Phase::Playing);
    }
}

/// Takes a sixtieth of a second by definition, so that a tick can be given as a share of it.
void frame_budget(benchmark::State& state) {
    while (state.KeepRunning()) {
        const std::clock_t began = std::clock();
        while (std::clock() - began < CLOCKS_PER_SEC / engine::ticks_per_second) {
        }
    }
}

void balance(benchmark::State& state) {
    constexpr int games = 200;
    std::array<int, hardest_wave> survivors{};
    while (state.KeepRunning()) {
        for (const bool relaxed : {false, true}) {
            const auto cleared = [relaxed](const test::ChasePlayer& player) {
                return test::percent_cleared(player, games, 1, {relaxed});
            };
            fmt::print(
                "Wave 1{} is cleared: standing still {}%, at random {}%, like a child {}%, by the "
                "bot {}%\n",
                relaxed ? ", relaxed," : "", cleared(test::stand_still),
                cleared(test::move_at_random), cleared(test::play_like_a_child),
                cleared(test::play_by_bot));
        }
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            ChaseGame game(ChaseSetup{{seed}});
            Rng dice(seed);
            while (!game.over() && game.score().wave <= hardest_wave) {
                test::play_by_bot(game, dice);
                game.tick();
            }
            std::for_each_n(survivors.begin(), game.score().wave - 1, [](int& count) { ++count; });
        }
    }
    fmt::print("Of {} games, the bot clears waves 1 to {} in: {}\n", games, hardest_wave,
               fmt::join(survivors, " "));
}

}  // namespace

void add_chase_benchmarks(std::vector<Ratio>& ratios) {
    benchmark::RegisterBenchmark("chase/tick", chase_ticks)->Unit(benchmark::kMicrosecond);
    benchmark::RegisterBenchmark("chase/budget", frame_budget)->Iterations(10);
    benchmark::RegisterBenchmark("chase/balance", balance)->Iterations(1);
    ratios.push_back(
        {"ticks of Chase's hardest wave fit in a 60 Hz frame", "chase/budget", "chase/tick"});
}

}  // namespace catmaze::bench
