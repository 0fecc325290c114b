#include "engine/core/text/strings.hpp"
#include "game/files/reading/formats/exact_readers.hpp"
#include "game/files/reading/open_maze.hpp"
#include "game/files/writing/write_maze.hpp"
#include "game/search/search.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/test.hpp"
#include "tests/support/written.hpp"

namespace catmaze::test {
namespace {

std::string account_of(const ParsedMaze& parsed) {
    const MazeFile file = settle_ends(parsed);
    std::string account = text_of({file.maze.grid(), file.start().value(), file.goal().value()},
                                  format_for("a.json"));
    for (const engine::Message& guess : file.guesses) {
        account += engine::Strings::english().text(guess);
    }
    return account;
}

std::optional<ParsedMaze> streamed_from(const std::string& path) {
    MazeInput input(OnDisk{engine::path_from_utf8(path)}, {});
    std::optional<ParsedMaze> parsed = read_own_text(input);
    EXPECT_FALSE(input.is_loaded());
    return parsed;
}

TEST(Streaming, TextGivesWhatTheWholeFileGives) {
    const TempFolder folder;
    for (const char* code :
         {"prim-9x7-1-mud20", "wilson-3x12-2-ends3", "kruskal-20x20-3-loops100"}) {
        for (const char* name : {"a.txt", "a.csv"}) {
            const std::string clean = text_of(coded(code), format_for(name));
            std::string as_excel_saves = "\xEF\xBB\xBF";
            for (const char byte : clean) {
                as_excel_saves += byte == '\n' ? "\r\n" : std::string{byte == ',' ? ';' : byte};
            }
            for (const std::string& text : {clean, as_excel_saves}) {
                const auto streamed = streamed_from(folder.write(name, text));
                EXPECT_EQ(account_of(streamed.value()), account_of(read_maze(text)));
            }
        }
    }
}

TEST(Streaming, WhatNeedsAGuessIsLeftToTheReaders) {
    const TempFolder folder;
    for (const char* text :
         {"0,0,0,0,0\n0,S,1,1,0\n0,0,0,1,0\n0,E,1,1,0\n0,0,0,0,0\n", "#####\nS.f.E\n#####\n",
          "#####\nS...E\n###\n#\n", "#,#,#\nS.#,E\n#,#,#\n", "#####\n.....\n#####\n"}) {
        EXPECT_FALSE(streamed_from(folder.write("a", text))) << text;
    }
}

TEST(Streaming, APixelPictureKeepsMudEndsAndTheOutside) {
    for (const char* code : {"prim-500x6-1-mud20-ends2", "prim-420x40-1-fish"}) {
        const Maze maze = coded(code);
        const SearchResult best = search(maze);
        std::string png;
        format_for("a.png").write(maze, &*best.route,
                                  [&png](std::string_view piece) { png += piece; });

        const std::string account = account_of(ParsedMaze::of(maze));
        MazeInput input(png, {});
        EXPECT_EQ(account_of(read_own_pixel_picture(input).value()), account);
        EXPECT_EQ(account_of(read_own_picture(input).value()), account);
        EXPECT_THAT(error_of([&] { read_maze(png.substr(0, png.size() / 2)); }),
                    HasSubstr("cut short"));
    }
}

TEST(Streaming, ReadingAndWritingReportProgressAndStopWhenCancelled) {
    const TempFolder folder;
    const Maze maze = coded("prim-500x50-1");
    double reached = 0;
    const Progress cancel_half_way = [&reached](Work /*work*/, double fraction) {
        reached = fraction;
        if (fraction > 0.5) {
            throw std::runtime_error("cancelled");
        }
    };
    for (const char* name : {"a.txt", "a.csv", "a.png"}) {
        const MazeFormat& format = format_for(name);
        EXPECT_THROW(format.write(
                         maze, nullptr, [](std::string_view) {}, cancel_half_way),
                     std::runtime_error);
        EXPECT_NEAR(std::exchange(reached, 0), 0.5, 0.02) << name;
        EXPECT_THROW(open_parsed({folder.write(name, text_of(maze, format))}, cancel_half_way),
                     std::runtime_error);
        EXPECT_NEAR(std::exchange(reached, 0), 0.5, 0.02) << name;
    }
}

}  // namespace
}  // namespace catmaze::test
