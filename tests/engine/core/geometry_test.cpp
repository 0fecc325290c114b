#include "engine/core/geometry.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

std::vector<Point> all_points_in(engine::Rect area) {
    std::vector<Point> points;
    for (const Point point : points_in(area)) {
        points.push_back(point);
    }
    return points;
}

TEST(Geometry, GoesThroughARectangleInReadingOrder) {
    EXPECT_EQ(all_points_in(engine::Rect::between({-1, 4}, {0, 5})),
              (std::vector<Point>{{-1, 4}, {0, 4}, {-1, 5}, {0, 5}}));
}

TEST(Geometry, FindsNoPointsInAnEmptyRectangle) {
    for (const Size size : {Size{0, 3}, Size{3, 0}, Size{-1, 3}, Size{3, -1}}) {
        EXPECT_TRUE(all_points_in({1, 1, size.width, size.height}).empty());
    }
}

}  // namespace
}  // namespace catmaze::test
