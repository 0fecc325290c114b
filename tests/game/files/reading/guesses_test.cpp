#include "engine/core/text/strings.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Guesses, WhichDigitIsWall) {
    EXPECT_EQ(reading("00000\n11111\n00000"), "##### S...E #####");
    EXPECT_EQ(reading("0011\n1001\n0100\n0110"), "S.## #..# .#.. .##E");
    EXPECT_EQ(reading("1100\n0110\n1011\n1001"), "S.## #..# .#.. .##E");
    EXPECT_EQ(reading("1120\n0110\n1311\n1001"), "##S. .##. #E## #..#");
    EXPECT_EQ(reading("1120\n0110\n1311\n1001", "0"), "..S# #..# .E.. .##.");
}

TEST(Guesses, WhereTheEndsAre) {
    EXPECT_EQ(reading("### #\n    #\n#####"), "###S# E...# #####");
    EXPECT_EQ(reading("#####\n#S   \n#####"), "##### #S..E #####");
    EXPECT_EQ(reading("E~S..E"), ".~S..E");
    EXPECT_EQ(reading("##  ###\n#     #\n#     #\n# #####"), "##S.### #.....# #.....# #E#####");
    EXPECT_THAT(reading("###\n# #\n###"), HasSubstr("--from X,Y and --to X,Y"));
    EXPECT_THAT(reading("S.\nSE"), HasSubstr("0,0 (line 1) and another at 0,1 (line 2)"));
    EXPECT_EQ(settle_ends(read_maze("S.\nSE"), Point{0, 1}).start(), (Point{0, 1}));
}

TEST(Guesses, OtherWaysOfWritingRows) {
    EXPECT_EQ(reading(R"(maze = ["#####", "S   E", "#####"])"), "##### S...E #####");
    EXPECT_EQ(reading("[['#','#'],['S','E']]"), "## SE");
    EXPECT_EQ(reading("[1, 1, 1]\n[0, 0, 0]\n[1, 1, 1]"), "### S.E ###");
    EXPECT_EQ(reading("1.0e+00 1.0e+00 1.0e+00\n0.0e+00 0.0e+00 0.0e+00\n1 1 1"), "### S.E ###");
    EXPECT_EQ(reading("1.0,1.0,1.0\n0.0,0.0,0.0\n1.0,1.0,1.0"), "### S.E ###");
    EXPECT_EQ(reading("#####\n\nS   E\n\n#####"), "##### S...E #####");
    EXPECT_EQ(reading("■■■■■\n起      终\n■■■■■"), "##### S...E #####");
    EXPECT_EQ(reading("#####\nS***E\n#####"), "##### S...E #####");
    EXPECT_EQ(reading("_____\n __ |\n|____"), "##### S...# ###.# #...E #####");
    EXPECT_EQ(reading("WWWWW\nS   E\nWWWWW", "W"), "##### S...E #####");
}

TEST(Guesses, EachIsToldAndTheNativeFormatNeedsNone) {
    std::string told;
    for (const auto& guess : settle_ends(read_maze("Title\n3 3\n1 1 1\n0 0 0\n1 1 1\n")).guesses) {
        told += engine::Strings::english().text(guess) + "; ";
    }
    EXPECT_EQ(told,
              "took line 1 for a title; took line 2 for the size; took 1 for wall (--wall 0 says "
              "otherwise); "
              "took the gap at 0,1 for the start; took the gap at 2,1 for the goal; ");
    EXPECT_TRUE(
        settle_ends(read_maze("\uFEFFSS..\r\n##EE\r\n\r\n"), Point{0, 0}, std::array{Point{3, 1}})
            .guesses.empty());
}

TEST(Guesses, WhatIsUnclearIsRefusedWithItsPlace) {
    const std::vector<std::pair<std::string, const char*>> faults{
        {" \n\n", "empty"},
        {"SE" + std::string(1'000'001, '\n'), "more than 1000000 lines"},
        {"Hello,\nhere is no maze.", "no line looks like a row"},
        {"#####\nS 猫 E\n#####", "line 2, column 3: '猫'"},
        {"#####\nS @ E\n#####", "both '#' (line 1) and '@' (line 2)"},
        {"4 3\n111\n000\n111", "line 1 gives the size as 4 by 3"},
        {"99999 99999\n111\n000\n111", "limit of 16385"},
        {"1 1 1\n0 0\n1 1 1", "line 2 has 2 tiles"},
        {"111\n000\n111\n\n111\n000\n111", "line 4 seems to part two mazes"},
        {"1;#DIV/0!;1;1;1\n0;0;0;0;0\n1;1;1;1;1", "line 1, column 4"},
        {"One\n###\nS.E\n###\n\nMaze 2\n###\nS.E\n###", "line 6 seems to part two mazes"},
        {" ___\n|S  |\n|__E|", "line 2, column 2: a drawing of underscores"},
        {"[[1,1,1],\n[0,7,0]]", "line 2: '7'"},
        {"[[1,1,1],\n[0,0,0],\n[1,", "closing bracket"},
        {"+--+--+\n|     |\n+--+--+\n|  |  |", "line 4"},
        {"\xFF\xFF\xFF", "neither"},
        {std::string(most_tiles_a_side + 1, '.'), "limit of 16385"},
    };
    for (const auto& [text, cause] : faults) {
        EXPECT_THAT(reading(text), HasSubstr(cause));
    }
    EXPECT_EQ(reading(std::string(most_tiles_a_side, '.')).size(), most_tiles_a_side);
}

TEST(Guesses, AnOpenEdgeOfZerosIsNotABorder) {
    for (const char* field :
         {"S 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 0 0 1 G\n",
          "00000\n01100\n00010\n01000\n00000\n", "00010\n01010\n01000\n01110\n01000\n"}) {
        const MazeFile file = settle_ends(read_maze(field));
        EXPECT_FALSE(file.maze.grid().is_open({1, 1}));
        EXPECT_EQ(file.goal(), (Point{4, 4}));
    }
    EXPECT_TRUE(read_maze("00000\n01110\n01010\n01110\n00000\n").grid().is_open({1, 1}));
    EXPECT_EQ(reading("000000000\n111101111\n000000000"), "######### S...#...E #########");
}

TEST(Guesses, LabelsAndRulesAreLeftOutOnlyWhereTheyCannotBeTiles) {
    EXPECT_EQ(reading("0 1 2\n3 0 0"), ".#S E..");
    EXPECT_EQ(reading("0,1,2,3\n0,0,1,1\n1,0,0,0"), "S.## #..E");
    EXPECT_EQ(reading("\tA\tB\tC\n1\tS\t0\t1\n2\t1\t0\tE"), "S.# #.E");
    EXPECT_EQ(reading("4 ###\n3 S.#\n2 #.E\n1 ###\n  0 1 2"), "### S.# #.E ###");
    EXPECT_EQ(reading("3 3\n2 0 0\n1 1 0\n0 0 3"), "S.. ##. ..E");
    EXPECT_EQ(reading("Week 1 | Maze 1 | Easy\nS#E\n---\n-#-"), "S#E ... .#.");
    EXPECT_EQ(reading("─── Maze ───\nS  #\n#  E"), "S..# #..E");
    EXPECT_EQ(reading("1. Find the way\n2. Count it\n3. Hand in\n1. S.#\n2. #..\n3. ##E"),
              "S.# #.. ##E");
    EXPECT_EQ(reading(",0,1,2\n0,1,1,1\n1,0,0,0\n2,1,1,1"), "### S.E ###");
    EXPECT_EQ(reading("1: #####\n2: S...#\n3: #...E\n4: #####"), "##### S...# #...E #####");
    EXPECT_THAT(reading("1 #####\n2 S.?.#\n3 #...E\n4 #####"), HasSubstr("line 2, column 5: '?'"));
    EXPECT_EQ(reading("| S | # |\n| - | - |\n| . | E |"), "S# .E");
    EXPECT_EQ(reading("| S | # |\n| - | - |\n| - | E |"), "S# .. .E");
    EXPECT_EQ(reading("Maze 1\n---\nS#E\n.#.\n---"), "S#E .#.");
    EXPECT_EQ(reading("---\nS#E\n-#-"), "... S#E .#.");
    EXPECT_EQ(reading(" S |   |   | #\n   | # |   | E"), "S..# .#.E");
    EXPECT_EQ(reading("┌───┬───┐\n│ S │ # │\n├───┼───┤\n│ . │ E │\n└───┴───┘"), "S# .E");
    EXPECT_EQ(reading("┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘"),
              "##### #S#E# #.#.# #...# #####");
    EXPECT_EQ(reading("S  .   #\n#  .   E"), "S.# #.E");
    EXPECT_EQ(reading("Name: ________\n#####\nS...E\n#####"), "##### S...E #####");
}

}  // namespace
}  // namespace catmaze::test
