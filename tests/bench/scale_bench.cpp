#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/maze/generators/generate.hpp"
#include "game/search/search.hpp"
#include "tests/bench/bench.hpp"

namespace catmaze::bench {
namespace {

void generate_and_solve(const MazeCode& code) {
    const Maze maze = generate(code);
    benchmark::DoNotOptimize(cheapest_route(maze.board(), maze.start, maze.goal()).value().cost);
}

/// The work is done in a process of its own, since a peak is never forgotten.
double peak_bytes_of(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    rusage usage{};
    wait4(child, nullptr, 0, &usage);
    return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

constexpr std::array slow_generators{"kruskal", "growing-tree"};

void add_generator_benchmarks(std::vector<Ratio>& ratios) {
    const auto add = [](const char* generator) {
        std::string name = std::string("generate/") + generator;
        benchmark::RegisterBenchmark(name.c_str(), [generator](benchmark::State& state) {
            while (state.KeepRunning()) {
                generate({&parse_generator(generator), {4096, 4096}, 1});
            }
        })->Iterations(3);
        return name;
    };
    const std::string backtracker = add("backtracker");
    for (const char* name : slow_generators) {
        ratios.push_back(
            {fmt::format("times the backtracker's time, for {}", name), add(name), backtracker});
    }
}

}  // namespace

void print_peak_memory() {
    constexpr double tiles = 8193.0 * 8193.0;
    const double idle = peak_bytes_of([] {});
    const auto carving = [idle](const char* name) {
        return peak_bytes_of([name] {
                   generate({&parse_generator(name), {4096, 4096}, 1});
               }) -
               idle;
    };
    const double solving = peak_bytes_of([] {
        generate_and_solve({.cells = {4096, 4096}, .seed = 1});
    });
    fmt::print("{:8.2f}  bytes a tile at the peak, 4096 cells a side\n", (solving - idle) / tiles);
    for (const char* name : slow_generators) {
        fmt::print("{:8.2f}  times the backtracker's memory, for {}\n",
                   carving(name) / carving("backtracker"), name);
    }
}

void add_scale_benchmarks(std::vector<Ratio>& ratios) {
    add_generator_benchmarks(ratios);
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
