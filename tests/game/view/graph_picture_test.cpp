#include "game/view/graph_picture.hpp"

#include "tests/support/shapes.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(GraphPicture, ItsSquaresJoinWithoutASeam) {
    for (const std::string& code : shaped_codes("prim", "1")) {
        const CellGraph graph = std::get<CellGraph>(coded(code).ground);
        for (const double scale : {2.0, 9.0, 60.0}) {
            const Rect whole{0, 0, std::min(240, static_cast<int>(11 * scale)),
                             std::min(240, static_cast<int>(11 * scale))};
            const Rect part{whole.width / 2 + 1, whole.height / 3, whole.width / 3,
                            whole.height / 2};
            const engine::Image large = paint_graph(graph, scale, whole);
            const engine::Image small = paint_graph(graph, scale, part);
            for (int number = 0; number < part.size().area(); ++number) {
                const Point pixel{number % part.width, number / part.width};
                ASSERT_EQ(small[pixel], large[part.corner() + pixel]) << code << " at " << scale;
            }
        }
    }
}

}  // namespace

}  // namespace catmaze::test
