#include "game/maze/solvers/solver.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// By relaxing every passage until nothing changes, which shares no code with the solvers.
std::vector<int> costs_to(const Maze& maze, Point goal) {
    const Places places = maze.places();
    const std::vector<Point> cells = all_cells(maze);
    std::vector<int> costs(places.table_length(), 1'000'000);
    costs[places.index_of(goal)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (const Point cell : cells) {
            for (const Way way : places.ways(cell)) {
                const int through = places.cost(way) + costs[places.index_of(way.to)];
                changed = changed || through < costs[places.index_of(cell)];
                costs[places.index_of(cell)] = std::min(through, costs[places.index_of(cell)]);
            }
        }
    }
    return costs;
}

void expect_right_answers(Places places, const Query& query, int lowest) {
    for (const Solver& solver : all_solvers()) {
        const Route route = solve(solver, places, query).route.value();
        Point place = query.start;
        int cost = 0;
        for (const Exit move : route.moves) {
            ASSERT_TRUE(places.is_open(place, move)) << solver.name;
            place = places.way(place, move).to;
            cost += cost_to_enter(places.at(place));
        }
        EXPECT_EQ(place, query.goal) << solver.name;
        EXPECT_EQ(route.cost, cost) << solver.name;
        EXPECT_TRUE(always_cheapest(solver, query) ? cost == lowest : cost >= lowest)
            << solver.name;
    }
}

TEST(ShapedSolvers, EachFindsATrueRouteAndNoHeuristicOverestimates) {
    Rng rng(7);
    for (int seed = 0; seed < 25; ++seed) {
        for (const std::string& code :
             shaped_codes("kruskal", fmt::format("{}-loops100-mud{}", seed, seed % 2 * 25))) {
            SCOPED_TRACE(code);
            const Maze maze = coded(code);
            std::vector<Point> cells = all_cells(maze);
            const Point goal = rng.take(cells);
            const std::vector<int> costs = costs_to(maze, goal);
            for (const HeuristicName& row : std::span(all_heuristics).first(3)) {
                const auto never_over = [&](Point cell) {
                    return distance(maze.places(), row.heuristic, cell, goal) <=
                           costs[maze.places().index_of(cell)] + 1e-9;
                };
                EXPECT_TRUE(std::ranges::all_of(cells, never_over)) << row.name;
                const Point start = rng.take(cells);
                expect_right_answers(maze.places(), {start, goal, row.heuristic},
                                     costs[maze.places().index_of(start)]);
            }
        }
    }
}

TEST(ShapedSolvers, OnHexagonsTheEstimateIsExactWithoutWalls) {
    Maze maze = coded("hex-prim-8x9-1");
    const Layout& layout = maze.graph->layout();
    for (const Point cell : all_cells(maze)) {
        for (unsigned side = 0; side < most_exits; ++side) {
            if (const auto way = layout.neighbour(cell, exit_number(side))) {
                maze.graph->set_passage(cell, *way, true);
            }
        }
    }
    for (const Point goal : {Point{3, 4}, Point{2, 5}}) {
        const std::vector<int> costs = costs_to(maze, goal);
        for (const Point cell : all_cells(maze)) {
            EXPECT_EQ(layout.fewest_moves(cell, goal), costs[maze.graph->index_of(cell)]);
        }
    }
}

}  // namespace

}  // namespace catmaze::test
