#include "tests/support/pictures.hpp"

#include "engine/platform/images.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/files/writing/write_maze.hpp"
#include "game/maze/generators/generate.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using engine::Color;

std::string read_as_native(std::string_view bytes) {
    const MazeFile file = settle_ends(read_maze(bytes));
    return native_text({file.maze.grid(), file.start().value(), file.goal().value()});
}

TEST(Pictures, AnyMazeInAnyStyleReadsBack) {
    expect_property([](std::uint64_t seed) {
        const Maze maze = generate({&parse_generator("kruskal"),
                                    {*rc::gen::inRange(4, 14), *rc::gen::inRange(4, 14)},
                                    seed});
        const std::string kind = *rc::gen::element<std::string>("png", "bmp", "jpeg");
        PictureStyle style;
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
        RC_ASSERT(read_as_native(encoded(painted(maze.grid(), style), kind)) == native_text(maze));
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
    engine::Image image = painted(maze.grid(), {2, 12, 20});
    for (int x = 30; x < 70; x += 3) {
        image[{x, 8}] = Color::hex(0x000000);
    }
    EXPECT_EQ(read_as_native(encoded(image, "png")), native_text(maze));
}

TEST(Pictures, ASharpPictureWithNoGridCountsPixelsAndSaysSo) {
    engine::Image rings({90, 90}, Color::hex(0xffffff));
    for (int number = 0; number < 90 * 90; ++number) {
        const Point pixel{number % 90, number / 90};
        if (static_cast<int>(std::hypot(pixel.x - 41, pixel.y - 47)) % 13 > 10) {
            rings[pixel] = Color::hex(0x000000);
        }
    }
    const ParsedMaze parsed = read_maze(encoded(rings, "png"));
    EXPECT_EQ(parsed.grid().size(), (Size{90, 90}));
    EXPECT_THAT(parsed.guesses, testing::Contains(engine::message("guess.pixels")));
    EXPECT_FALSE(
        read_maze(encoded(painted(generate(parse_code("prim-8x6-1")).grid(), {2, 2}), "png"))
            .tiles_are_pixels);
}

TEST(Pictures, TwoMazesOnAPageAreRefused) {
    const PictureStyle style{2, 12, 15};
    engine::Image page = pasted(painted(generate(parse_code("prim-8x6-1")).grid(), style),
                                {300, 120}, style.floor, {});
    const engine::Image other = painted(generate(parse_code("prim-8x6-2")).grid(), style);
    for (int number = 0; number < other.size().area(); ++number) {
        const Point pixel{number % other.size().width, number / other.size().width};
        page[pixel + Point{150, 0}] = other[pixel];
    }
    EXPECT_THAT(error_of([&] { read_maze(encoded(page, "png")); }), HasSubstr("only one maze"));
}

TEST(Pictures, AJpegIsTurnedAsItsNoteSays) {
    const Maze maze = generate(parse_code("prim-8x6-1"));
    const engine::Image upright = painted(maze.grid(), {4, 12, 8});
    engine::Image on_its_side({upright.size().height, upright.size().width}, {});
    for (int number = 0; number < upright.size().area(); ++number) {
        const Point pixel{number % upright.size().width, number / upright.size().width};
        on_its_side[{pixel.y, upright.size().width - 1 - pixel.x}] = upright[pixel];
    }
    using namespace std::string_view_literals;
    const auto turn_right =
        "\xFF\xE1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"sv;
    EXPECT_EQ(read_as_native(encoded(on_its_side, "jpeg").insert(2, turn_right)),
              native_text(maze));
}

TEST(Pictures, AnSvgOfLinesOpensWithOrWithoutAStyleSheet) {
    const std::string lines =
        R"(<line x1="5" y1="5" x2="65" y2="5"/><line x1="5" y1="25" x2="5" y2="45"/>
        <line x1="5" y1="45" x2="65" y2="45"/><line x1="65" y1="5" x2="65" y2="25"/>
        <line x1="25" y1="5" x2="25" y2="25"/><line x1="45" y1="25" x2="45" y2="45"/>)";
    for (const std::string& body :
         {R"(<g stroke="#000" stroke-width="2">)" + lines + "</g>",
          "<style>line { stroke: #000; stroke-width: 2; }</style>" + lines}) {
        EXPECT_EQ(read_as_native(R"(<svg width="70" height="50">)" + body + "</svg>"),
                  "#######\nS.#...#\n#.#.#.#\n#...#.E\n#######\n");
    }
}

TEST(Pictures, TheGamesOwnSvgOpensAgain) {
    const Maze maze = generate(parse_code("prim-8x6-1"));
    std::string svg;
    format_for("a.svg").write(maze, nullptr, [&svg](std::string_view part) { svg += part; });
    EXPECT_EQ(read_as_native(svg), native_text(maze));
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
    const engine::Image image = painted(generate(parse_code("prim-8x6-1")).grid(), {4, 4});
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
