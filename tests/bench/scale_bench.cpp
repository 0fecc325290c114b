#include <fmt/core.h>
#include <sys/resource.h>

#include "game/maze/generators/generate.hpp"
#include "game/maze/solvers/solver.hpp"
#include "tests/bench/bench.hpp"

namespace catmaze::bench {
namespace {

void generate_and_solve(const MazeCode& code) {
    const Maze maze = generate(code);
    benchmark::DoNotOptimize(
        solve(default_solver(), maze.places(), {maze.start, maze.goal}).route.value().cost);
}

double peak_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

}  // namespace

double measure_peak_memory() {
    const double before = peak_bytes();
    generate_and_solve({.cells = {4096, 4096}, .seed = 1});
    return (peak_bytes() - before) / (8193.0 * 8193.0);
}

void add_scale_benchmarks(std::vector<Ratio>& ratios) {
    const auto add = [](const char* pattern) {
        // How much of a maze A* must search is a matter of luck, so several seeds are timed.
        const auto several_mazes = [code = parse_code(pattern)](benchmark::State& state) mutable {
            for (code.seed = 1; state.KeepRunning(); ++code.seed) {
                generate_and_solve(code);
            }
        };
        std::string name = std::string("generate+solve/") + pattern;
        benchmark::RegisterBenchmark(name.c_str(), several_mazes)->Iterations(8);
        return name;
    };
    // The larger of each pair has 16 times the cells.
    for (const auto& [small, large] :
         {std::pair{"backtracker-1024x1024-1", "backtracker-4096x4096-1"},
          {"hex-backtracker-250x250-1", "hex-backtracker-1000x1000-1"},
          {"round-backtracker-140-1", "round-backtracker-562-1"},
          {"woven-backtracker-250x250-1", "woven-backtracker-1000x1000-1"},
          {"backtracker-250x250-1-cat", "backtracker-1000x1000-1-cat"}}) {
        const std::string slower = add(large);
        ratios.push_back(
            {fmt::format("times the time to generate and solve {} against {}", large, small),
             slower, add(small)});
    }
}

}  // namespace catmaze::bench
