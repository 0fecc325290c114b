#include <thread>

#include <fmt/core.h>

#include "tests/bench/bench.hpp"
#include "tests/support/driver.hpp"

namespace catmaze::bench {
namespace {

void post_arrows(test::Driver& game, Arrows arrows) {
    const auto key_of = [](Direction arrow) { return info(static_cast<Action>(arrow)).key; };
    game.post(engine::KeyPress{key_of(arrows.first)});
    if (arrows.second) {
        game.post(engine::KeyPress{key_of(*arrows.second)});
        game.post(engine::KeyRelease{key_of(*arrows.second)});
    }
    game.post(engine::KeyRelease{key_of(arrows.first)});
}

/// A tick and a drawing of the real play screen, with the hint on. The cat walks out along the
/// route and back, so the camera scrolls and the route is both shortened and lengthened.
void play_frames(benchmark::State& state, const std::string& code) {
    constexpr int ticks_a_step = 12;
    test::Driver game(test::playing(code));
    while (!game.title().starts_with(code)) {
        std::this_thread::yield();
        game.tick();
    }
    game.press(Key::R);

    const Puzzle puzzle = game.run().puzzle();
    const Board& board = puzzle.maze->board();
    std::vector<Point> lap = places_along(board, *puzzle.best, puzzle.maze->start);
    lap.resize(std::min<std::size_t>(lap.size() - 1, 101));
    const std::vector<Point> back(lap.rbegin() + 1, lap.rend() - 1);
    lap.insert(lap.end(), back.begin(), back.end());

    Canvas& canvas = game.window().canvas();
    for (std::size_t frame = 0; state.KeepRunning(); ++frame) {
        if (frame % ticks_a_step == 0) {
            const std::size_t step = frame / ticks_a_step;
            const Point from = lap[step % lap.size()];
            post_arrows(game,
                        arrows_for(board, from,
                                   board.way_between(from, lap[(step + 1) % lap.size()]).exit));
        }
        game.tick();
        game.loop().draw(canvas, game.now());
        canvas.present();
    }
    state.counters["tile_pixels"] = game.play().board().view().scale;
}

}  // namespace

void add_frame_benchmarks(std::vector<Ratio>& ratios) {
    const auto add = [](const char* code) {
        std::string name = std::string("frame/") + code;
        benchmark::RegisterBenchmark(name.c_str(), play_frames, code)->Iterations(1600);
        return name;
    };
    for (const auto& [small, large] :
         {std::pair{"backtracker-40x40-1", "backtracker-4096x4096-1"},
          {"hex-backtracker-50x50-1", "hex-backtracker-1000x1000-1"},
          {"round-backtracker-60-1", "round-backtracker-500-1"},
          {"woven-backtracker-50x50-1", "woven-backtracker-1000x1000-1"}}) {
        const std::string slower = add(large);
        ratios.push_back({fmt::format("times the time for a frame of {} against {}", large, small),
                          slower, add(small)});
    }
}

}  // namespace catmaze::bench
