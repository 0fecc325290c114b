#include "game/files/native_format.hpp"

#include "game/maze/generate.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(NativeFormat, ReadsBackWhatItWrites) {
    const Maze maze = generate(parse_code("prim-7x3-5-loops50-mud30"));
    std::string text;
    write_native(maze, [&text](std::string_view piece) { text += piece; });
    const MazeFile file = read_native(text);
    EXPECT_EQ((Maze{file.grid, file.start.value(), file.goal.value()}), maze);
}

TEST(NativeFormat, AcceptsWhatNotepadSaves) {
    EXPECT_EQ(read_native("\uFEFFS.\r\n#E\r\n\r\n").grid, maze_of("S. #E").grid);
}

TEST(NativeFormat, NamesTheLineAndTheCause) {
    const auto error = [](const std::string& text) { return error_of([&] { read_native(text); }); };
    EXPECT_EQ(error("\n"), "the file is empty");
    EXPECT_THAT(error("S.\n#猫"), HasSubstr("line 2, column 2: '猫'"));
    EXPECT_THAT(error("S..\n#E"), HasSubstr("line 2 has 2 tiles"));
    EXPECT_THAT(error("S.\nSE"), HasSubstr("line 1, column 1 and line 2, column 1"));
    EXPECT_EQ(error(std::string(most_tiles_a_side, '.')), "");
    EXPECT_THAT(error(std::string(most_tiles_a_side + 1, '.')), HasSubstr("limit of 16385"));
}

}  // namespace
}  // namespace catmaze::test
