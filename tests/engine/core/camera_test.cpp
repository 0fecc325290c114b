#include "engine/core/camera.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

engine::Camera camera_on(Size world) {
    engine::Camera camera(world);
    camera.set_viewport({10, 10, 800, 600}, 1);
    return camera;
}

TEST(Camera, FitsASmallWorldInWholePixels) {
    const engine::View view = camera_on({9, 9}).view();
    EXPECT_TRUE(view.shows_whole_world());
    EXPECT_EQ(view.scale, 66);
    EXPECT_EQ(view.tile_at(view.pixels_of({3, 4}).corner()), (Point{3, 4}));
}

TEST(Camera, FollowsThroughALargeWorldAndComesToRest) {
    engine::Camera camera = camera_on({8193, 8193});
    for (int tick = 0; tick < 200; ++tick) {
        camera.follow({4000.5, 8192.5});
    }
    const engine::View view = camera.view();
    EXPECT_FALSE(camera.moving());
    EXPECT_TRUE(view.visible_tiles().contains({4000, 8192}));
    EXPECT_LT(view.visible_tiles().size().area(), 600);
    EXPECT_EQ(view.world_pixels().bottom(), view.viewport.bottom());
}

TEST(Camera, EveryZoomStepChangesTheScaleUntilTheWorldFits) {
    engine::Camera camera = camera_on({8193, 8193});
    while (!camera.view().shows_whole_world()) {
        const double before = camera.view().scale;
        camera.zoom(-1);
        ASSERT_LT(camera.view().scale, before);
    }
    camera.zoom(1);
    EXPECT_EQ(camera.view().scale, 1);
}

}  // namespace
}  // namespace catmaze::test
