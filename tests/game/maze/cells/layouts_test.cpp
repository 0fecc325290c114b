#include <set>

#include "game/maze/cells/round_layout.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

void expect_sides_agree(const Layout& layout, Point cell) {
    for (unsigned side = 0; side < layout.sides(cell); ++side) {
        const std::optional<Way> way = layout.neighbour(cell, exit_number(side));
        if (!way) {
            continue;
        }
        ASSERT_TRUE(layout.has(way->to));
        EXPECT_EQ(layout.neighbour(way->to, way->back), (Way{cell, way->back, way->exit}));
        EXPECT_LT(length(layout.door(cell, way->exit) - layout.door(way->to, way->back)), 1e-9);
        EXPECT_LE(length(layout.centre(cell) - layout.centre(way->to)),
                  layout.longest_move() + 1e-9);
    }
}

TEST(Layouts, NeighboursAgreeOnTheDoorBetweenThem) {
    std::vector<std::string> codes = shaped_codes("prim", "1");
    codes.emplace_back("round-prim-60-1");
    for (const std::string& code : codes) {
        const Maze maze = coded(code);
        const Layout& layout = maze.cells()->layout();
        for (const Point cell : all_cells(maze)) {
            expect_sides_agree(layout, cell);
            ASSERT_EQ(layout.on_ground(layout.cell_at(layout.centre(cell)).value()),
                      layout.on_ground(cell))
                << code;
        }
    }
}

TEST(Layouts, AnAreaGivesEachOfItsCellsOnceAndFewOthers) {
    Rng rng(1);
    for (const char* code : {"hex-prim-60x60-1", "round-prim-30-1", "woven-prim-60x60-1"}) {
        const Maze maze = coded(code);
        const Layout& layout = maze.cells()->layout();
        for (int trial = 0; trial < 300; ++trial) {
            const engine::Rect area{rng.below(95) - 5, rng.below(95) - 5, 1 + rng.below(12),
                                    1 + rng.below(12)};
            std::set<int> visited;
            layout.each_cell_in(area, [&](Point cell) {
                EXPECT_TRUE(visited.insert(maze.cells()->index_of(cell)).second);
            });
            EXPECT_LT(visited.size(), 260) << code;
            for (int sample = 0; sample < 50; ++sample) {
                const Vec2 spot{area.x + area.width * rng.fraction(),
                                area.y + area.height * rng.fraction()};
                const std::optional<Point> cell = layout.cell_at(spot);
                ASSERT_TRUE(!cell || visited.contains(maze.cells()->index_of(*cell))) << code;
            }
        }
    }
}

TEST(Layouts, RingsSplitSoThatCellsStayAboutEqual) {
    const RoundLayout layout(500);
    for (int ring = 1; ring <= 500; ++ring) {
        const double width =
            length(layout.centre({0, ring}) - layout.centre({1, ring})) / cell_pitch;
        EXPECT_GT(width, 0.79) << ring;
        EXPECT_LT(width, 1.6) << ring;
    }
}

}  // namespace

}  // namespace catmaze::test
