#include "game/maze/course/find_path.hpp"

#include "game/maze/course/diagonal_astar.hpp"
#include "game/maze/course/textbook_search.hpp"
#include "game/maze/solvers/best_first.hpp"

namespace catmaze {
namespace {

/// Tells a watcher what one of the game's own solvers does.
class PlainWatcher final : public SearchObserver {
public:
    PlainWatcher(const Maze& maze, SearchWatcher& watcher) : maze_(maze), watcher_(watcher) {}

    void opened(const Visit& visit) override {
        const auto parent = visit.way_back
                                ? std::optional{maze_.places().way(visit.place, *visit.way_back).to}
                                : std::nullopt;
        watcher_.opened({{visit.place, 0, visit.from_goal},
                         parent,
                         static_cast<double>(visit.g),
                         visit.h,
                         visit.priority});
    }
    void taken(Point place, bool from_goal) override {
        watcher_.taken({place, 0, from_goal}, place == maze_.goal);
    }

private:
    const Maze& maze_;
    SearchWatcher& watcher_;
};

class ProgressWatcher final : public SearchWatcher {
public:
    ProgressWatcher(const Maze& maze, const Progress& progress)
        : meter_(progress, Work::Searching, maze.table_size().area()) {}

    void opened(const Sighting& /*sighting*/) override {}
    void taken(SearchState /*state*/, bool /*is_goal*/) override { meter_.add(); }

private:
    ProgressMeter meter_;
};

Finding plain_finding(const Maze& maze, const SearchChoice& choice, SearchWatcher* watcher) {
    const Places places = maze.places();
    Solution solution;
    if (watcher != nullptr) {
        PlainWatcher observer(maze, *watcher);
        solution = choice.solver->search_watched(places, choice.query_for(maze), observer);
    } else {
        solution = solve(*choice.solver, places, choice.query_for(maze));
    }

    Finding finding{.expanded = solution.expanded};
    if (!solution.route) {
        return finding;
    }
    const Ranking ranking{.heuristic = choice.heuristic_on(maze), .weight = choice.weight_of_h()};
    for (const Point place : places_along(places, *solution.route, maze.start)) {
        const double g =
            finding.found() ? finding.path.back().g + cost_to_enter(places.at(place)) : 0;
        finding.path.push_back(
            {place, g, ranking.visit(places, place, std::nullopt, 0, maze.goal).h});
    }
    return finding;
}

bool suits_diagonal_astar(const Maze& maze, const SearchChoice& choice) {
    return choice.solver == &default_solver() && choice.rules == SearchRules{.diagonals = true} &&
           choice.heuristic_on(maze) == Heuristic::Octile && choice.weight_of_h() == 1 &&
           maze.terrain.empty() && !maze.grid.has_mud();
}

void examine_toward(PlaceSpace& space, int goal, double weight, HeuristicReport& report) {
    // Rounding a weighted or a Euclidean h must not count against it.
    constexpr Cost rounding = 2;
    const auto h_at = [&](int node) { return weighted_estimate(space.guess(node, goal), weight); };
    const std::vector<Cost> true_costs = costs_to(space, goal);
    std::vector<Edge> edges;
    for (int node = 0; node < space.size(); ++node) {
        if (true_costs[node] == no_way) {
            continue;
        }
        const Cost h = h_at(node);
        const Cost slack =
            weight == 1 && h % space.unit() == 0 ? 0 : rounding * (1 + static_cast<Cost>(weight));
        if (h > true_costs[node] + slack) {
            report.overestimated.push_back(space.state_of(node).place);
        }
        space.list_edges(node, std::nullopt, edges);
        for (const Edge edge : edges) {
            report.consistent = report.consistent && h <= edge.cost + h_at(edge.to) + slack + 1;
        }
    }
}

}  // namespace

Finding find_path(const Maze& maze, const SearchChoice& choice, SearchWatcher* watcher) {
    if (const std::optional<engine::Message> clash = clash_of(choice, maze)) {
        throw engine::Error(*clash);
    }
    if (!maze.roads) {
        check_ends(maze.places(), maze.start, maze.goal);
    }

    if (choice.is_plain_on(maze)) {
        return plain_finding(maze, choice, watcher);
    }
    if (suits_diagonal_astar(maze, choice)) {
        return diagonal_astar(maze, watcher);
    }
    if (choice.solver->name == "bidirectional") {
        return textbook_search_from_both_ends(*place_space(maze, choice), choice, watcher);
    }
    return textbook_search(*search_space(maze, choice), choice, watcher);
}

Finding find_path(const Maze& maze, const SearchChoice& choice, const Progress& progress) {
    ProgressWatcher watcher(maze, progress);
    return find_path(maze, choice, progress ? &watcher : nullptr);
}

std::optional<double> lowest_cost(const Maze& maze, SearchRules rules, const Progress& progress) {
    rules.ties.reset();
    rules.order.reset();
    // A road map's own h may overestimate.
    return find_path(maze,
                     {.heuristic = maze.roads ? std::optional{Heuristic::Zero} : std::nullopt,
                      .rules = rules},
                     progress)
        .cost();
}

HeuristicReport examine_heuristic(const Maze& maze, const SearchChoice& choice) {
    HeuristicReport report;
    const bool tours = choice.tours(maze);
    if (tours && choice.heuristic_on(maze) == Heuristic::Own) {
        // It is exact, so any weight above 1 is too much.
        return choice.weight_of_h() > 1 ? HeuristicReport{{maze.start}, false} : report;
    }

    const std::unique_ptr<PlaceSpace> space = place_space(maze, choice);
    for (const Point goal : tours ? maze.all_goals() : std::vector{maze.goal}) {
        examine_toward(*space, space->node_at(goal), choice.weight_of_h(), report);
    }
    std::ranges::sort(report.overestimated, {}, [](Point place) {
        return std::pair{place.y, place.x};
    });
    report.overestimated.erase(
        std::unique(report.overestimated.begin(), report.overestimated.end()),
        report.overestimated.end());
    return report;
}

}  // namespace catmaze
