#include <filesystem>

#include "game/files/reading/open_maze.hpp"
#include "game/maze/solvers/solver.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/boost_astar.hpp"

namespace catmaze::bench {
namespace {

constexpr std::size_t queries_a_map = 200;

/// Spread evenly through MAP.scen if there is one, and otherwise drawn at random.
std::vector<Query> queries_for(const std::string& name, const Grid& grid) {
    std::vector<Query> chosen;
    if (std::filesystem::exists(name + ".scen")) {
        const std::vector<Query> all = open_scenario(name + ".scen", grid);
        for (std::size_t index = 0; index < queries_a_map && !all.empty(); ++index) {
            chosen.push_back(all[index * all.size() / queries_a_map]);
        }
        return chosen;
    }

    if (grid.open_tiles() == 0) {
        throw std::runtime_error(name + " has no open tile");
    }
    Rng dice(1);
    while (chosen.size() < queries_a_map) {
        const auto anywhere = [&] {
            return Point{dice.below(grid.size().width), dice.below(grid.size().height)};
        };
        if (const Query query{anywhere(), anywhere()};
            grid.is_open(query.start) && grid.is_open(query.goal)) {
            chosen.push_back(query);
        }
    }
    return chosen;
}

struct Contest {
    explicit Contest(const std::string& name)
        : grid(open_parsed({name}).grid), queries(queries_for(name, grid)), boost(grid) {
        for (const Query& query : queries) {
            if (ours(query) != boost.solve(query)) {
                throw std::runtime_error("Boost finds another cost on " + name);
            }
        }
    }

    std::optional<int> ours(const Query& query) const {
        const Solution solution = solve(default_solver(), grid, query);
        return solution.route ? std::optional{solution.route->cost} : std::nullopt;
    }

    Grid grid;
    std::vector<Query> queries;
    BoostAStar boost;
};

}  // namespace

void add_search_benchmarks(const std::vector<std::string>& maps, std::vector<Ratio>& ratios) {
    const std::vector<std::string> generated{"backtracker-256x256-1", "prim-256x256-1-loops100",
                                             "kruskal-256x256-1-loops50-mud20"};
    for (const std::string& map : maps.empty() ? generated : maps) {
        const auto contest = std::make_shared<Contest>(map);
        const std::string name = std::filesystem::path(map).stem().string();
        const auto add = [&](const std::string& who, auto answer) {
            benchmark::RegisterBenchmark(who.c_str(), [contest, answer](benchmark::State& state) {
                while (state.KeepRunning()) {
                    for (const Query& query : contest->queries) {
                        benchmark::DoNotOptimize(answer(*contest, query));
                    }
                }
            });
        };
        add("astar/" + name, [](Contest& on, const Query& query) { return on.ours(query); });
        add("boost/" + name, [](Contest& on, const Query& query) { return on.boost.solve(query); });
        ratios.push_back(
            {"times as fast as Boost.Graph on " + name, "boost/" + name, "astar/" + name});
    }
}

}  // namespace catmaze::bench
