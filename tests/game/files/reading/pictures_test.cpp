#include <SDL_image.h>

#include "engine/platform/images.hpp"
#include "engine/platform/sdl.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/maze/generators/generate.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using engine::Color;

struct Style {
    int wall_pixels = 1;
    int passage_pixels = 1;
    int margin = 0;
    Color wall = Color::hex(0x000000);
    Color floor = Color::hex(0xffffff);
};

engine::Image painted(const Grid& grid, const Style& style) {
    const int pitch = style.wall_pixels + style.passage_pixels;
    const auto extent = [&](int tiles) { return tiles / 2 * pitch + style.wall_pixels; };
    const auto tile_at = [&](int pixel) {
        return pixel / pitch * 2 + (pixel % pitch < style.wall_pixels ? 0 : 1);
    };
    const Size inner{extent(grid.size().width), extent(grid.size().height)};
    engine::Image image({inner.width + 2 * style.margin, inner.height + 2 * style.margin},
                        style.floor);
    for (int y = 0; y < inner.height; ++y) {
        for (int x = 0; x < inner.width; ++x) {
            if (!grid.is_open({tile_at(x), tile_at(y)})) {
                image[{x + style.margin, y + style.margin}] = style.wall;
            }
        }
    }
    return image;
}

std::string encoded(const engine::Image& image, std::string_view kind) {
    if (kind == "png") {
        return engine::encode_png(image);
    }
    std::string bytes(image.pixels().size_bytes() + 4096, '\0');
    const engine::Owned<SDL_RWops, SDL_RWclose> stream{
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()))};
    if (kind == "bmp") {
        SDL_SaveBMP_RW(engine::surface_of(image).get(), stream.get(), 0);
    } else {
        IMG_SaveJPG_RW(engine::surface_of(image).get(), stream.get(), 0, 70);
    }
    return bytes.substr(0, static_cast<std::size_t>(SDL_RWtell(stream.get())));
}

std::string read_as_native(std::string_view bytes) {
    const MazeFile file = settle_ends(read_maze(bytes));
    return native_text({file.grid, file.start.value(), file.goal.value()});
}

TEST(Pictures, AnyMazeInAnyStyleReadsBack) {
    expect_property([](std::uint64_t seed) {
        const Maze maze = generate({&parse_generator("kruskal"),
                                    {*rc::gen::inRange(4, 14), *rc::gen::inRange(4, 14)},
                                    seed});
        const std::string kind = *rc::gen::element<std::string>("png", "bmp", "jpeg");
        Style style;
        style.wall_pixels = *rc::gen::inRange(kind == "jpeg" ? 2 : 1, 7);
        style.passage_pixels = *rc::gen::element(style.wall_pixels, 2 * style.wall_pixels + 1, 15);
        style.margin = *rc::gen::element(0, 1, 13);
        const std::vector<std::pair<Color, Color>> palettes{
            {Color::hex(0x000000), Color::hex(0xffffff)},
            {Color::hex(0xffffff), Color::hex(0x101030)},
            {Color::hex(0xaaaaaa), Color::hex(0xffffff)},
            {Color::hex(0x2040c0), Color::hex(0xffee99)},
            {Color::hex(0xff0000), Color::hex(0x008000)},
            {Color::hex(0x000000), Color{.alpha = 0}},
            {Color::hex(0xffffff), Color{.alpha = 0}}};
        // JPEG has no transparency, and blurs colours that differ in hue alone.
        std::tie(style.wall, style.floor) =
            palettes[*rc::gen::inRange<std::size_t>(0, kind == "jpeg" ? 4 : palettes.size())];
        RC_ASSERT(read_as_native(encoded(painted(maze.grid, style), kind)) == native_text(maze));
    });
}

TEST(Pictures, PalettesAndRareCodingsRead) {
    for (const std::string name : {"maze.gif", "maze-run-length.bmp", "maze-arithmetic.jpg"}) {
        EXPECT_EQ(read_as_native(engine::read_file(FIXTURES "/" + name, 1U << 20U)),
                  native_text(generate(parse_code("prim-4x3-1"))))
            << name;
    }
}

TEST(Pictures, AGifWithAnyByteChangedIsReadOrRefused) {
    const std::string good = engine::read_file(FIXTURES "/maze.gif", 1U << 20U);
    int refused = 0;
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string damaged = good;
        damaged[at] = static_cast<char>(damaged[at] ^ 0x45);
        refused += error_of([&] { read_maze(damaged); }).empty() ? 0 : 1;
    }
    EXPECT_GT(refused, 10);
}

TEST(Pictures, ACaptionInTheMarginIsLeftOut) {
    const Maze maze = generate(parse_code("prim-8x6-1"));
    engine::Image image = painted(maze.grid, {2, 12, 20});
    for (int x = 30; x < 70; x += 3) {
        image[{x, 8}] = Color::hex(0x000000);
    }
    EXPECT_EQ(read_as_native(encoded(image, "png")), native_text(maze));
}

TEST(Pictures, TheOutsideIsNeverAWayRound) {
    engine::Image disc({60, 60}, Color::hex(0xffffff));
    for (int number = 0; number < 3600; ++number) {
        const Point pixel{number % 60, number / 60};
        if (std::abs(std::hypot(pixel.x - 30, pixel.y - 30) - 22) < 2) {
            disc[pixel] = Color::hex(0x000000);
        }
    }
    EXPECT_TRUE(settle_ends(read_maze(encoded(disc, "png"))).missing_end);
}

TEST(Pictures, DamageAndFalseSizesAreRefusedBeforeDecoding) {
    const engine::Image image = painted(generate(parse_code("prim-8x6-1")).grid, {4, 4});
    for (const char* kind : {"png", "bmp", "jpeg"}) {
        const std::string bytes = encoded(image, kind);
        EXPECT_THAT(error_of([&] { read_maze(bytes.substr(0, bytes.size() - 20)); }),
                    HasSubstr("cut short"))
            << kind;
    }
    std::string huge = encoded(image, "png");
    huge[17] = '\x7f';
    EXPECT_THAT(error_of([&] { read_maze(huge); }), HasSubstr("pixels is past the limit"));
    EXPECT_THAT(error_of([] { read_maze(encoded({{9, 9}, {}}, "png")); }), HasSubstr("one colour"));
}

}  // namespace
}  // namespace catmaze::test
