#include <map>

#include "game/files/native/native_format.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/maze/generators/generate.hpp"
#include "tests/support/encoding.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

// Any maze, written in any form, reads back the same.

template <class Item>
Item one_of(std::initializer_list<Item> items) {
    return *rc::gen::elementOf(std::vector<Item>(items));
}

Maze any_generated_maze() {
    const Size cells{*rc::gen::inRange(2, 12), *rc::gen::inRange(2, 12)};
    return generate({&all_generators()[*rc::gen::inRange<std::size_t>(0, all_generators().size())],
                     cells, *rc::gen::arbitrary<std::uint64_t>(), one_of({0, 50})});
}

using Lines = std::vector<std::string>;
using Spelling = std::map<char, std::string>;

Lines spelled(const Maze& maze, const Spelling& spelling, const std::string& between = "") {
    Lines lines;
    for (int y = 0; y < maze.grid().size().height; ++y) {
        std::string line;
        for (const char tile : native_row(maze, y)) {
            line += (line.empty() ? "" : between) + spelling.at(tile);
        }
        lines.push_back(line);
    }
    return lines;
}

/// With any title, indentation, trimming, line ending and encoding.
std::string as_saved(const Lines& lines, const std::string& encoding) {
    const std::string ending = one_of({"\n", "\r\n", "\r"});
    const std::string indent = one_of({"", "    ", "\t"});
    const bool trimmed = *rc::gen::arbitrary<bool>();
    auto text = one_of<std::string>({"", ending, "Week 3: my maze" + ending,
                                     "迷宫作业 [第一题]" + ending + "=====" + ending + ending});
    for (const std::string& line : lines) {
        text.append(indent)
            .append(line, 0, trimmed ? line.find_last_not_of(' ') + 1 : line.size())
            .append(ending);
    }
    text += one_of<std::string>({"", ending + ending});

    if (encoding != "GBK" && *rc::gen::arbitrary<bool>()) {
        text = "\uFEFF" + text;
    }
    return from_utf8(text, encoding);
}

void expect_reads_back(const Maze& maze, const Lines& lines) {
    const std::string encoding = one_of({"UTF-8", "UTF-16LE", "UTF-16BE", "GBK"});
    const std::string bytes = as_saved(lines, encoding);
    RC_LOG() << bytes;
    const MazeFile file = settle_ends(read_maze(bytes, {.encoding = encoding}));
    RC_ASSERT(native_text({file.maze.grid(), file.start().value(), file.goal().value()}) ==
              native_text(maze));
}

TEST(TextForms, CharacterGrids) {
    expect_property([] {
        const Maze maze = any_generated_maze();
        const std::string floor = one_of({" ", ".", "-", "0", "O", "□", "_"});
        const auto [start, goal] = one_of<std::pair<std::string, std::string>>(
            {{"S", "E"}, {"s", "g"}, {"S", "F"}, {"a", "b"}, {"起", "终"}, {floor, floor}});
        Spelling spelling{{'#', one_of({"#", "*", "X", "x", "%", "@", "█", "■"})},
                          {'.', floor},
                          {'S', start},
                          {'E', goal}};
        const std::string between = one_of({"", "doubled", " ", "  ", "   ", ",", ";", ", "});
        if (between == "doubled") {
            // A rectangle of the native characters is read as it stands.
            RC_PRE(spelling['#'] != "#" || floor != ".");
            for (auto& [tile, text] : spelling) {
                text += text;
            }
        }
        expect_reads_back(maze, spelled(maze, spelling, between == "doubled" ? "" : between));
    });
}

Spelling any_digits() {
    const auto [wall, floor] =
        one_of<std::pair<std::string, std::string>>({{"1", "0"}, {"0", "1"}});
    const auto [start, goal] =
        one_of<std::pair<std::string, std::string>>({{"2", "3"}, {"S", "E"}, {floor, floor}});
    return {{'#', wall}, {'.', floor}, {'S', start}, {'E', goal}};
}

TEST(TextForms, Matrices) {
    expect_property([] {
        const Maze maze = any_generated_maze();
        Lines lines = spelled(maze, any_digits(), one_of({"", " ", "  ", "\t", ",", ";", ", "}));
        const std::string width = std::to_string(maze.grid().size().width);
        const std::string height = std::to_string(maze.grid().size().height);
        if (*rc::gen::arbitrary<bool>()) {
            lines.insert(lines.begin(), one_of({width + " " + height, height + "," + width,
                                                height + "x" + width}));
        }
        expect_reads_back(maze, lines);
    });
}

TEST(TextForms, ArrayLiterals) {
    expect_property([] {
        const Maze maze = any_generated_maze();
        const auto [first, open, close, last] = one_of<std::array<std::string, 4>>({
            {"maze = [  # [rows]", "[", "],", "]"},
            {"int maze[N][M] = { /* { */", "{", "}, // row", "};"},
            {"m = np.array([", "[", "],", "])"},
        });
        Lines lines = spelled(maze, any_digits(), ", ");
        for (std::string& line : lines) {
            line.insert(0, open).append(close);
        }
        lines.insert(lines.begin(), first);
        lines.push_back(last);
        expect_reads_back(maze, lines);
    });
}

TEST(TextForms, LineArt) {
    expect_property([] {
        const Maze maze = any_generated_maze();
        const Size pitch{*rc::gen::inRange(2, 7), *rc::gen::inRange(2, 4)};
        const char post = one_of({'+', 'o'});
        Lines lines;
        for (int y = 0; y < maze.grid().size().height; ++y) {
            std::string line;
            for (int x = 0; x < maze.grid().size().width; ++x) {
                const char stroke = std::array{post, '-', '|', ' '}[y % 2 * 2 + x % 2];
                line.append(x % 2 == 0 ? 1 : pitch.width - 1,
                            maze.grid().is_open({x, y}) ? ' ' : stroke);
            }
            lines.insert(lines.end(), y % 2 == 0 ? 1 : pitch.height - 1, line);
        }
        expect_reads_back(maze, lines);
    });
}

TEST(TextForms, PacmanLayouts) {
    expect_property([] {
        const Maze maze = any_generated_maze();
        Lines lines = spelled(maze, {{'#', "%"}, {'.', " "}, {'S', "P"}, {'E', "."}});
        lines[1][1] = 'G';
        expect_reads_back(maze, lines);
    });
}

TEST(TextForms, TablesWithBarsAndNumbers) {
    expect_property([] {
        const Maze maze = any_generated_maze();
        const Spelling spelling =
            *rc::gen::arbitrary<bool>()
                ? any_digits()
                : Spelling{{'#', "#"}, {'.', one_of({".", "-", " "})}, {'S', "S"}, {'E', "E"}};
        const std::string between = one_of({" | ", ",", " ", "\t"});
        const bool numbered = between != " | " || *rc::gen::arbitrary<bool>();
        const int first = one_of({0, 1});
        Lines lines = spelled(maze, spelling, between);
        if (numbered) {
            std::string heads = " ";
            for (int x = 0; x < maze.grid().size().width; ++x) {
                heads += between + std::to_string(first + x);
            }
            for (int y = 0; y < std::ssize(lines); ++y) {
                lines[y].insert(0, std::to_string(first + y) + between);
            }
            lines.insert(lines.begin(), heads);
        }
        if (between == " | ") {
            for (std::string& line : lines) {
                line.insert(0, "| ").append(" |");
            }
            lines.insert(lines.begin() + 1, one_of({"|---|---|", "|:-:|:-:|", "+===+===+"}));
        }
        expect_reads_back(maze, lines);
    });
}

TEST(TextForms, UnderscoreArt) {
    expect_property([] {
        const Maze maze = any_generated_maze();
        // With no bar inside it, a drawing may not show how wide its cells are.
        RC_PRE(!maze.grid().is_open({2, 1}) || !maze.grid().is_open({2, 3}));
        const int pitch = *rc::gen::inRange(2, 5);
        const char post = one_of({'_', ' ', '.'});
        Lines lines;
        for (int y = 0; y < maze.grid().size().height; y += 2) {
            std::string line;
            for (int x = 0; x < maze.grid().size().width; ++x) {
                if (x % 2 == 1) {
                    line.append(pitch - 1, maze.grid().is_open({x, y}) ? ' ' : '_');
                } else {
                    line += y == 0 || maze.grid().is_open({x, y - 1}) ? post : '|';
                }
            }
            lines.push_back(line);
        }
        expect_reads_back(maze, lines);
    });
}

}  // namespace
}  // namespace catmaze::test
