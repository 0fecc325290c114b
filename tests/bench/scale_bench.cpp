#include <sys/resource.h>

#include "game/maze/generators/generate.hpp"
#include "game/maze/solvers/solver.hpp"
#include "tests/bench/bench.hpp"

namespace catmaze::bench {
namespace {

void generate_and_solve(int side, std::uint64_t seed) {
    const Maze maze = generate({.cells = {side, side}, .seed = seed});
    benchmark::DoNotOptimize(
        solve(default_solver(), maze.grid, {maze.start, maze.goal}).route.value().cost);
}

double peak_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

}  // namespace

double measure_peak_memory() {
    const double before = peak_bytes();
    generate_and_solve(4096, 1);
    return (peak_bytes() - before) / (8193.0 * 8193.0);
}

void add_scale_benchmarks(std::vector<Ratio>& ratios) {
    for (const int side : {1024, 4096}) {
        // How much of a maze A* must search is a matter of luck, so several seeds are timed.
        const auto several_mazes = [side](benchmark::State& state) {
            for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
                generate_and_solve(side, seed);
            }
        };
        benchmark::RegisterBenchmark(("generate+solve/" + std::to_string(side)).c_str(),
                                     several_mazes)
            ->Iterations(8);
    }
    ratios.push_back({"times the time to generate and solve 4096 cells a side against 1024",
                      "generate+solve/4096", "generate+solve/1024"});
}

}  // namespace catmaze::bench
