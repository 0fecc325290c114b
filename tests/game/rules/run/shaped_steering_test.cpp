#include <fmt/core.h>

#include "game/rules/basics/corridors.hpp"
#include "game/rules/run/steering.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// The commands that come of pressing `first`, and then any `second` after `delay` ticks, while the
/// cat stays where it is. Both keys are let go before they count as held.
std::vector<Command> commands_of(const Board& board, Point cat, Direction first,
                                 std::optional<Direction> second, int delay) {
    Steering steering;
    std::vector<Command> commands;
    for (int tick = 0; tick < 10; ++tick) {
        std::vector<HeldDirection> held{{first, tick}};
        if (second && tick >= delay) {
            held.push_back({*second, tick - delay});
        }
        steering.hold(tick < 8 ? held : std::vector<HeldDirection>{});
        if (tick == 0) {
            steering.tap(first, false);
        }
        if (second && tick == delay) {
            steering.tap(*second, false);
        }
        if (const std::optional<Command> command = steering.next(board, cat)) {
            commands.push_back(*command);
        }
    }
    return commands;
}

void expect_way_can_be_taken(const Board& board, Point cat, Way way) {
    const Command wanted = move_command(way.exit);
    const auto [first, second] = arrows_for(board, cat, way.exit);
    const Vec2 heading = board.heading(cat, way.exit);
    EXPECT_GT(dot(unit(Arrows{first, second}.aim()), heading), 0.7);
    for (const int delay : {1, 5}) {
        EXPECT_THAT(commands_of(board, cat, first, second, delay), ElementsAre(wanted));
        if (second) {
            EXPECT_THAT(commands_of(board, cat, *second, first, delay), ElementsAre(wanted));
        }
    }
    // A stick or a finger may be out by a little either way, and the cat may have come from
    // anywhere.
    for (const Way came : board.ways(cat)) {
        const Way arrival{cat, came.back, came.exit};
        EXPECT_EQ(exit_toward(board, cat, Arrows{first, second}.aim(), arrival), way.exit);
        for (const double aside : {-0.4, 0.0, 0.4}) {
            EXPECT_EQ(
                exit_toward(board, cat, heading + Vec2{heading.y, -heading.x} * aside, arrival),
                way.exit);
        }
    }
}

TEST(ShapedSteering, EveryWayOutOfEveryCellIsTakenByTheKeysThatAreShown) {
    std::vector<std::string> codes{"round-kruskal-28-1-loops100"};
    for (int seed = 0; seed < 12; ++seed) {
        for (const std::string& code :
             shaped_codes(seed % 2 == 0 ? "prim" : "kruskal",
                          fmt::format("{}-loops{}", seed, seed % 3 * 50))) {
            codes.push_back(code);
        }
    }
    for (const std::string& code : codes) {
        const Maze maze = coded(code);
        for (const Point cell : all_cells(maze)) {
            for (const Way way : maze.board().ways(cell)) {
                expect_way_can_be_taken(maze.board(), cell, way);
                ASSERT_FALSE(HasFailure()) << code << " at " << cell << " to " << way.to;
            }
        }
    }
}

/// A hexagon at 1,2 with only these of its sides open.
CellGraph hexagon_with(std::initializer_list<unsigned> sides) {
    CellGraph graph(coded("hex-prim-4x5-1").cells()->shared_layout(), Tile::Floor);
    for (const unsigned side : sides) {
        graph.set_passage({1, 2}, *graph.layout().neighbour({1, 2}, exit_number(side)), true);
    }
    return graph;
}

TEST(ShapedSteering, AnArrowWaitsOnlyWhereASecondWouldMatter) {
    const auto moves_at_once = [](const CellGraph& graph) {
        Steering steering;
        steering.hold({{Direction::Right}});
        steering.tap(Direction::Right, false);
        return steering.next(graph, {1, 2}).has_value();
    };
    EXPECT_TRUE(moves_at_once(hexagon_with({0, 3})));
    EXPECT_TRUE(moves_at_once(hexagon_with({5, 3})));
    EXPECT_FALSE(moves_at_once(hexagon_with({0, 5})));
}

TEST(ShapedSteering, AnArrowTakesTheNearestWayOrBumps) {
    const CellGraph graph = hexagon_with({5, 3});
    EXPECT_EQ(exit_toward(graph, {1, 2}, {1, 0}), exit_number(5));
    EXPECT_EQ(exit_toward(graph, {1, 2}, {0, -1}), exit_number(5));
    EXPECT_FALSE(graph.is_open({1, 2}, exit_toward(graph, {1, 2}, {0, 1})));

    // Halfway between two ways, it does not go back.
    const CellGraph valley = hexagon_with({4, 5});
    EXPECT_EQ(exit_toward(valley, {1, 2}, {0, -1}, Way{.back = exit_number(4)}), exit_number(5));
    EXPECT_EQ(exit_toward(valley, {1, 2}, {0, -1}, Way{.back = exit_number(5)}), exit_number(4));
}

TEST(ShapedSteering, AHeldKeyFollowsItsCorridorToTheNextFork) {
    for (const std::string& code : shaped_codes("backtracker", "4")) {
        const Maze maze = coded(code);
        const Board& board = maze.board();
        int longest = 0;
        for (const Point from : all_cells(maze)) {
            const Direction arrow =
                engine::nearest_direction(board.heading(from, board.ways(from)[0].exit));
            Steering steering;
            steering.hold({{arrow, 20}});
            steering.tap(arrow, false);
            std::vector<Point> passed{from};
            for (int tick = 0; tick < 200; ++tick) {
                steering.hold({{arrow, 20 + tick}});
                if (const auto command = steering.next(board, passed.back())) {
                    passed.push_back(board.way(passed.back(), *exit_of(*command)).to);
                }
            }
            const auto is_corridor = [&](Point cell) { return board.ways(cell).size() == 2; };
            ASSERT_GE(passed.size(), 2);
            EXPECT_EQ(std::find_if_not(passed.begin() + 1, passed.end(), is_corridor),
                      passed.end() - 1)
                << code;
            longest = std::max(longest, static_cast<int>(passed.size()));
        }
        EXPECT_GT(longest, 6);
    }
}

TEST(ShapedSteering, AClickReachesEachNeighbourButDoesNotSolveTheMaze) {
    for (const std::string& code : shaped_codes("kruskal", "2")) {
        const Maze maze = coded(code);
        const Board& board = maze.board();
        for (const Point cell : all_cells(maze)) {
            for (const Way way : board.ways(cell)) {
                EXPECT_THAT(moves_to_click(board, cell, board.centre(way.to)).value(),
                            ElementsAre(way.exit));
            }
        }
        EXPECT_FALSE(moves_to_click(board, maze.start, board.centre(maze.goal()))) << code;
    }
}

}  // namespace

}  // namespace catmaze::test
