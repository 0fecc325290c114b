#include <fmt/core.h>

#include "game/files/native/native_format.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/maze/generators/generate.hpp"
#include "game/search/search.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

// A known maze is drawn, and then changed as people change them. It must come back the same, or be
// refused.

using engine::Color;

struct Changed {
    Maze maze;
    std::string bytes;
    std::string how;
};

class Changer {
public:
    explicit Changer(std::uint64_t seed)
        : dice_(seed),
          maze_(generate({&all_generators()[seed % all_generators().size()],
                          {from(3, 14), from(3, 11)},
                          seed,
                          pick({0, 0, 40})})) {}

    Changed as_picture() && {
        const int wall = from(1, 6);
        PictureStyle style{wall,
                           sometimes("blocks", 3) ? std::max(wall, 4) : from(3 * wall + 2, 20),
                           pick({0, 5, 20})};
        style.wall_pixels = style.passage_pixels < 2 * wall + 3 ? style.passage_pixels : wall;
        if (sometimes("coloured", 4)) {
            std::tie(style.wall, style.floor) =
                pick<std::pair<Color, Color>>({{Color::hex(0x203070), Color::hex(0xf8f0d8)},
                                               {Color::hex(0xf0f0f0), Color::hex(0x181818)},
                                               {Color::hex(0x909090), Color::hex(0xffffff)}});
        }
        const bool has_grid_lines =
            style.wall_pixels == style.passage_pixels && sometimes("grid lines", 3);
        if (has_grid_lines) {
            style.wall_pixels = style.passage_pixels = from(10, 18);
        }
        how_ += fmt::format("walls {} passages {} margin {}, ", style.wall_pixels,
                            style.passage_pixels, style.margin);

        engine::Image image = painted(maze_.grid(), style);
        if (has_grid_lines) {
            add_grid_lines(image, style);
        }
        add_route_and_marks(image, style);
        image = with_surroundings(std::move(image), style);
        if (sometimes("resized", 2)) {
            const int across = from(style.wall_pixels == 1 ? 100 : 70, 180);
            const int down = sometimes("stretched", 3) ? from(100, 180) : across;
            how_ += fmt::format("{}% by {}%, ", across, down);
            image = resized(image,
                            {image.size().width * across / 100, image.size().height * down / 100},
                            sometimes("smoothed", 2));
        }
        const std::string bytes = encoded(image, sometimes("JPEG", 5) ? "jpeg" : "bmp");
        return {std::move(maze_), bytes, how_};
    }

    Changed as_text() && {
        using Text = std::string;
        const auto symbols =
            pick<Text>({"#.SE", "# SE", "#   ", "*-AB", "1023", "1000", "0111", "X SG", "10SE"});
        const auto between = pick<Text>({"", "", " ", ",", ", ", ";"});
        const auto [before, after] = pick<std::pair<Text, Text>>({{"", ""},
                                                                  {"", ""},
                                                                  {"    ", ""},
                                                                  {"\t", ""},
                                                                  {"> ", ""},
                                                                  {"// ", ""},
                                                                  {"\"", "\","},
                                                                  {"", "  "}});
        const auto [opening, closing] =
            pick<std::pair<Text, Text>>({{"", ""},
                                         {"", ""},
                                         {"```text\n", "```\n"},
                                         {"~~~\n", "~~~\n"},
                                         {"maze = \"\"\"\n", "\"\"\"\n"}});

        Text text =
            pick<Text>({"", "", "BFS\n", "A*\n", "Maze 3\n======\n\n", "*** MAZE ***\n",
                        "# Homework 2\n", "Caf\xE9\n", "迷宫\n",
                        "-----------------------------------\n", "2026-03-01\n", "Bob\nFeb 3\n\n"});
        text += opening;
        for (int y = 0; y < maze_.grid().size().height; ++y) {
            Text row;
            for (const char tile : native_row(maze_, y)) {
                row +=
                    (row.empty() ? "" : between) + symbols.at(std::string_view("#.SE").find(tile));
            }
            text.append(before).append(row).append(after).append("\n");
        }
        text += closing + pick<Text>({"", "", "\n\n", "Page 2\n", "Feb 3\nBob\n",
                                      "# = wall, S = start\n", "\nGo!\n", "\x1A"});
        return {std::move(maze_), text, text};
    }

private:
    int from(int least, int most) {
        return least + static_cast<int>(dice_.below(most - least + 1));
    }

    template <class Item>
    Item pick(std::initializer_list<Item> items) {
        return std::data(items)[from(0, static_cast<int>(items.size()) - 1)];
    }

    bool sometimes(const char* change, int one_in) {
        const bool now = from(1, one_in) == 1;
        how_ += now ? std::string(change) + ", " : "";
        return now;
    }

    void add_grid_lines(engine::Image& image, const PictureStyle& style) {
        const Color color = pick({style.wall, Color::hex(0xc8c8c8), Color::hex(0x606060)});
        const Size size = maze_.grid().size();
        const Point first = style.pixels_of({0, 0}).corner();
        const Point last = style.pixels_of({size.width, size.height}).corner();
        for (int line = 0; line <= std::max(size.width, size.height); ++line) {
            const Point at =
                style.pixels_of({std::min(line, size.width), std::min(line, size.height)}).corner();
            paint(image, {at.x, first.y, 1, last.y - first.y}, color);
            paint(image, {first.x, at.y, last.x - first.x, 1}, color);
        }
    }

    void add_route_and_marks(engine::Image& image, const PictureStyle& style) {
        // A mark of a pixel or two does not outlast JPEG.
        const bool marked = style.passage_pixels >= 7 && sometimes("marks", 2);
        if (marked) {
            const Size size = maze_.grid().size();
            maze_.start = {2 * from(0, size.width / 2 - 1) + 1, 1};
            maze_.goals.front() = {2 * from(0, size.width / 2 - 1) + 1, size.height - 2};
        }
        if (sometimes("route", 3)) {
            const Route route = cheapest_route(maze_.grid(), maze_.start, maze_.goal()).value();
            Point last = style.pixels_of(maze_.start).centre();
            for (const Point tile : places_along(maze_.grid(), route, maze_.start)) {
                const Point next = style.pixels_of(tile).centre();
                paint(image,
                      {std::min(last.x, next.x) - 1, std::min(last.y, next.y) - 1,
                       std::abs(next.x - last.x) + 2, std::abs(next.y - last.y) + 2},
                      Color::hex(0xe020e0));
                last = next;
            }
        }
        if (marked) {
            const int inset = from(0, style.passage_pixels / 4);
            paint(image, style.pixels_of(maze_.start).grown(-inset), Color::hex(0x10b020));
            paint(image, style.pixels_of(maze_.goal()).grown(-inset), Color::hex(0xe82010));
        }
    }

    engine::Image with_surroundings(engine::Image image, const PictureStyle& style) {
        if (sometimes("caption", 4)) {
            image = pasted(image, {image.size().width + 8, image.size().height + 34}, style.floor,
                           {4, 30});
            for (int x = 6; x < image.size().width * 2 / 3; x += from(6, 9)) {
                paint(image, {x, from(6, 10), 1, 8}, style.wall);
                paint(image, {x, from(8, 14), 4, 1}, style.wall);
            }
        }
        if (sometimes("screenshot", 4)) {
            const Size size = image.size();
            image =
                pasted(image, {size.width + 30, size.height + 50}, style.floor, {from(5, 25), 40});
            paint(image, {0, 0, size.width + 30, 23}, Color::hex(0x303040));
            paint(image, {size.width, 6, 10, 10}, Color::hex(0xe05040));
            if (sometimes("on a desktop", 2)) {
                image = pasted(image, {size.width + 110, size.height + 90}, Color::hex(0x3a7ca5),
                               {from(5, 70), 17});
            }
        }
        return image;
    }

    Rng dice_;
    Maze maze_;
    std::string how_;
};

TEST(ChangedMazes, PaintThatBlursIntoGreyNeitherMakesNorHidesAWall) {
    for (const std::uint64_t seed : {721, 1094, 1318, 1354}) {
        const Changed changed = Changer(seed).as_picture();
        EXPECT_EQ(native_text(settle_ends(read_maze(changed.bytes)).maze),
                  native_text(changed.maze))
            << changed.how;
    }
}

TEST(ChangedMazes, OfAThousandNoneIsMisreadAndAtMostTwelveAreRefused) {
    int opened = 0;
    std::string refusals;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Changed changed =
            seed % 2 == 0 ? Changer(seed / 2).as_picture() : Changer(seed / 2).as_text();
        const std::string refusal = error_of([&] {
            const MazeFile file = settle_ends(read_maze(changed.bytes));
            if (file.missing_end) {
                throw engine::Error(*file.missing_end);
            }
            EXPECT_EQ(native_text({file.maze.grid(), file.maze.start, file.maze.goal()}),
                      native_text(changed.maze))
                << seed << ": " << changed.how;
        });
        opened += refusal.empty() ? 1 : 0;
        refusals += refusal.empty() ? "" : fmt::format("{}: {}\n{}\n", seed, refusal, changed.how);
    }
    RecordProperty("opened", opened);

    EXPECT_GE(opened, 988) << refusals;
}

}  // namespace
}  // namespace catmaze::test
