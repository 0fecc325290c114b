#include <array>
#include <cmath>

#include "engine/platform/images.hpp"
#include "game/view/art/shape_style.hpp"
#include "game/view/art/tile_art.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using Triple = std::array<double, 3>;
using ColorMatrix = std::array<Triple, 3>;

/// In linear RGB: full colour vision, then protanopia and deuteranopia as Viénot, Brettel and
/// Mollon model them.
constexpr std::array<ColorMatrix, 3> kinds_of_vision{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
     {{{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}}},
     {{{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}}}}};

/// In CIELAB, where a difference of about 2 can just be seen.
constexpr double plain_difference = 20;

Triple times(const ColorMatrix& matrix, Triple color) {
    const auto row = [&](Triple by) {
        return by[0] * color[0] + by[1] * color[1] + by[2] * color[2];
    };
    return {row(matrix[0]), row(matrix[1]), row(matrix[2])};
}

Triple lab_of(Color color, const ColorMatrix& vision) {
    constexpr ColorMatrix to_xyz_over_white{
        {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto linear = [](double part) {
        return part <= 10 ? part / 255 / 12.92 : std::pow((part / 255 + 0.055) / 1.055, 2.4);
    };
    const auto curve = [](double part) {
        return part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
    };
    const Triple seen = times(vision, {linear(color.red), linear(color.green), linear(color.blue)});
    const auto [x, y, z] = times(to_xyz_over_white, seen);
    return {116 * curve(y) - 16, 500 * (curve(x) - curve(y)), 200 * (curve(y) - curve(z))};
}

/// For whoever sees the least of it.
double seen_difference(Color one, Color other) {
    double least = 1000;
    for (const ColorMatrix& vision : kinds_of_vision) {
        const Triple a = lab_of(one, vision);
        const Triple b = lab_of(other, vision);
        least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
    }
    return least;
}

/// The mean over the middle of two tiles, which mud and a lone wall both cover.
double seen_difference(Tile one, Tile other, const SceneStyle& style) {
    const auto picture = [&style](Tile tile) {
        return engine::rasterise(tile_sprite({tile}, style).svg(), 30);
    };
    const engine::Image a = picture(one);
    const engine::Image b = picture(other);
    double sum = 0;
    for (int y = 7; y < 23; ++y) {
        for (int x = 7; x < 23; ++x) {
            sum += seen_difference(a[{x, y}], b[{x, y}]);
        }
    }
    return sum / (16 * 16);
}

void expect_tiles_differ(const SceneStyle& style) {
    SCOPED_TRACE(style.name);
    EXPECT_GT(seen_difference(Tile::Mud, Tile::Wall, style), plain_difference);
    EXPECT_GT(seen_difference(Tile::Mud, Tile::Floor, style), plain_difference);
    EXPECT_GT(seen_difference(Tile::Wall, Tile::Floor, style), plain_difference);
    EXPECT_GT(seen_difference(mud_from_afar, style.wall), plain_difference);
    EXPECT_GT(seen_difference(mud_from_afar, style.floor), plain_difference);
    EXPECT_GT(seen_difference(style.wall, style.floor), plain_difference);
}

TEST(ColorVision, MudWallAndFloorDifferInEverySceneNearAndFar) {
    for (const Land land : all_lands) {
        expect_tiles_differ(style_of(land));
    }
    for (const World world : all_worlds) {
        expect_tiles_differ(style_of(world));
    }
}

TEST(ColorVision, MudShowsInTheOtherShapes) {
    const Color mud = engine::rasterise(Sprite("tiles/mud").svg(), 30)[{15, 16}];
    for (const ShapeStyle& style : {wax_style, sand_style, canal_style}) {
        EXPECT_GT(seen_difference(mud, style.floor), plain_difference);
        EXPECT_GT(seen_difference(mud, style.from_afar), plain_difference);
        EXPECT_GT(seen_difference(mud, style.coats[3].color), plain_difference);
    }
}

}  // namespace
}  // namespace catmaze::test
