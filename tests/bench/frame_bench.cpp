#include <thread>

#include "tests/bench/bench.hpp"
#include "tests/support/driver.hpp"

namespace catmaze::bench {
namespace {

/// A tick and a drawing of the real play screen, with the hint on. The cat walks out along the
/// route and back, so the camera scrolls and the route is both shortened and lengthened.
void play_frames(benchmark::State& state, const std::string& code) {
    constexpr int ticks_a_step = 8;
    test::Driver game(test::playing(code));
    while (!game.title().starts_with(code)) {
        std::this_thread::yield();
        game.tick();
    }
    game.press(Key::R);

    const std::span<const Direction> out = std::span(game.run().puzzle().best->moves).first(100);
    std::vector<Direction> lap(out.begin(), out.end());
    std::transform(out.rbegin(), out.rend(), std::back_inserter(lap), engine::opposite);

    Canvas& canvas = game.window().canvas();
    for (std::size_t frame = 0; state.KeepRunning(); ++frame) {
        if (frame % ticks_a_step == 0) {
            const Direction move = lap[frame / ticks_a_step % lap.size()];
            const Key arrow = info(static_cast<Action>(move)).key;
            game.post(engine::KeyPress{arrow});
            game.post(engine::KeyRelease{arrow});
        }
        game.tick();
        game.loop().draw(canvas, game.now());
        canvas.present();
    }
    state.counters["tile_pixels"] = game.play().board().view().scale;
}

}  // namespace

void add_frame_benchmarks(std::vector<Ratio>& ratios) {
    benchmark::RegisterBenchmark("frame/40", play_frames, "backtracker-40x40-1")->Iterations(1600);
    benchmark::RegisterBenchmark("frame/4096", play_frames, "backtracker-4096x4096-1")
        ->Iterations(1600);
    ratios.push_back(
        {"times the time for a frame of 4096 cells a side against 40", "frame/4096", "frame/40"});
}

}  // namespace catmaze::bench
