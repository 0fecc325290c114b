#include <filesystem>

#include <fmt/format.h>

#include "game/files/reading/open_maze.hpp"
#include "game/search/search.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/boost_astar.hpp"

namespace catmaze::bench {
namespace {

constexpr std::size_t queries_a_map = 200;

/// Spread evenly through MAP.scen if there is one, and otherwise drawn at random.
std::vector<Query> queries_for(const std::string& name, const Grid& grid) {
    std::vector<Query> chosen;
    if (std::filesystem::exists(name + ".scen")) {
        const std::vector<ScenarioLine> all = open_scenario(name + ".scen", grid);
        for (std::size_t index = 0; index < queries_a_map && !all.empty(); ++index) {
            const ScenarioLine& line = all[index * all.size() / queries_a_map];
            chosen.push_back({line.start, line.goal});
        }
        return chosen;
    }

    if (grid.open_count() == 0) {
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
    Contest(const std::string& name, bool diagonals)
        : maze(open_parsed({name}).ground),
          queries(queries_for(name, maze.grid())),
          boost(maze.grid(), diagonals) {}

    std::optional<double> four_way(const Query& query) const {
        const std::optional<Route> route = cheapest_route(maze.grid(), query.start, query.goal);
        return route ? std::optional{route->cost} : std::nullopt;
    }

    std::optional<double> eight_way(const Solver& solver, const Query& query) {
        maze.start = query.start;
        maze.goals.front() = query.goal;
        return search(maze, {.solver = &solver, .rules = {.diagonals = true}}).cost();
    }

    Maze maze;
    std::vector<Query> queries;
    BoostAStar boost;
};

using Contestant = std::function<std::optional<double>(const Query&)>;

void add_contestant(const std::string& who, const std::shared_ptr<Contest>& contest,
                    const Contestant& answer) {
    for (const Query& query : contest->queries) {
        if (std::abs(answer(query).value_or(-1) - contest->boost.solve(query).value_or(-1)) >
            1e-4) {
            throw std::runtime_error("Boost finds another cost than " + who);
        }
    }
    benchmark::RegisterBenchmark(who.c_str(), [contest, answer](benchmark::State& state) {
        while (state.KeepRunning()) {
            for (const Query& query : contest->queries) {
                benchmark::DoNotOptimize(answer(query));
            }
        }
    });
}

}  // namespace

void add_search_benchmarks(const std::vector<std::string>& maps, std::vector<Ratio>& ratios) {
    const std::vector<std::string> generated{"backtracker-256x256-1", "prim-256x256-1-loops100",
                                             "kruskal-256x256-1-loops50-mud20"};
    for (const std::string& map : maps.empty() ? generated : maps) {
        const std::string name = std::filesystem::path(map).stem().string();
        const auto four = std::make_shared<Contest>(map, false);
        add_contestant("astar/" + name, four,
                       [four](const Query& query) { return four->four_way(query); });
        add_contestant("boost/" + name, four,
                       [four](const Query& query) { return four->boost.solve(query); });
        ratios.push_back(
            {"times as fast as Boost.Graph on " + name, "boost/" + name, "astar/" + name});
        if (maps.empty() || four->maze.grid().has_mud()) {
            continue;
        }

        const auto eight = std::make_shared<Contest>(map, true);
        add_contestant("boost8/" + name, eight,
                       [eight](const Query& query) { return eight->boost.solve(query); });
        for (const Solver* solver : {&default_solver(), &parse_solver("jump-points")}) {
            const std::string who = fmt::format("{}8/{}", solver->name, name);
            add_contestant(who, eight, [eight, solver](const Query& query) {
                return eight->eight_way(*solver, query);
            });
            ratios.push_back(
                {fmt::format("times as fast as Boost.Graph on {} with diagonals, by {}", name,
                             solver->name),
                 "boost8/" + name, who});
        }
    }
}

}  // namespace catmaze::bench
