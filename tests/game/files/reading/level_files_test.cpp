#include "game/files/reading/guess/text/text_readers.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/files/writing/write_maze.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

std::string lines_of(std::string rows) {
    std::ranges::replace(rows, ' ', '\n');
    return rows;
}

TEST(LevelFiles, ComeBackWholeFromTextAndJson) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Maze level = random_level(seed);
        for (const char* name : {"a.txt", "a.json"}) {
            std::string text;
            EXPECT_THAT(format_for(name).write(level, nullptr,
                                               [&](std::string_view part) { text += part; }),
                        ElementsAre());
            const MazeFile file = settle_ends(read_maze(text));
            ASSERT_EQ(file.maze, level) << text;
        }
    }
}

TEST(LevelFiles, OtherFormatsSayWhatTheyDrop) {
    EXPECT_THAT(format_for("a.csv").write(maze_of("SfE"), nullptr, [](std::string_view) {}),
                ElementsAre(engine::message("loss.pieces")));
}

TEST(LevelFiles, SurviveAnEditorsHabits) {
    const ParsedMaze parsed = read_maze("\xEF\xBB\xBF\r\n  #####  \r\n  #SfE#\r\n  #####\r\n\r\n");
    EXPECT_EQ(parsed.grid().pieces.at({2, 1}), Piece{Piece::Kind::Fish});
}

TEST(LevelFiles, AreRefusedWithLineAndCause) {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"###### #Sf?E# ######", "line 2, column 4: '?' is not a tile"},
        {"###### #Sf.E# ####", "line 3 has 4 tiles, but should have 6"},
        {" ###### #S1.E# ######", "line 3, column 3: box 1 has no twin"},
        {"#S2.2E# #..2..#", "line 2, column 4: this is a third box 2"},
        {"#SD.E# #..D.#", "line 2, column 4: this is a second D"},
        {"#SrRE# #..S.#", "line 2, column 4: this is a second S"},
        {"#S..E# #..M.#", "line 2, column 4: this is a second E or M"},
        {"#SrR.# #....#", "lines 1 to 2 have no E or M"},
        {"#S.f.# #....#", "have no E or M"},
        {"#S.dE# #....#", "'d' is not a tile; use one of"},
        {"#.rRE# #....#", "lines 1 to 2 have no S"},
        {"S" + std::string(25, 'f') + "E", "line 1, column 26: a level holds at most 24"},
        {"S" + std::string(32, '=') + "E",
         "line 1: a level with Adventure’s pieces has at most 33"},
    };
    for (const auto& row : cases) {
        EXPECT_THAT(error_of([&] { read_maze(lines_of(row.first)); }), HasSubstr(row.second));
    }
    EXPECT_EQ(read_maze("S" + std::string(24, 'f') + "=======E").grid().size().width, 33);
}

TEST(LevelFiles, OtherMazesAreNotTakenForLevels) {
    for (const char* text :
         {"#A..# #..B#", "#s..f#", "#1 ####### #S...E# #######", "Mazy ###### S....E ######",
          "====== ###### S....E ######", "11111 1S.E1 11111"}) {
        const std::string lines = lines_of(text);
        EXPECT_FALSE(find_level(symbol_rows(lines, std::nullopt))) << text;
    }
}

}  // namespace
}  // namespace catmaze::test
