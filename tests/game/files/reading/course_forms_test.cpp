#include <fmt/core.h>

#include "game/maze/generators/generate.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// A generated maze with its two gaps closed.
Grid closed_maze(std::string_view code) {
    Maze maze = generate(parse_code(code));
    maze.grid().set(maze.start, Tile::Wall);
    maze.grid().set(maze.goal(), Tile::Wall);
    return maze.grid();
}

int wall_at(const Grid& grid, Point cell, Direction side) {
    return grid.is_open(Point{2 * cell.x + 1, 2 * cell.y + 1} + side) ? 0 : 1;
}

int wall_bits(const Grid& grid, Point cell) {
    return wall_at(grid, cell, Direction::Up) + 2 * wall_at(grid, cell, Direction::Right) +
           4 * wall_at(grid, cell, Direction::Down) + 8 * wall_at(grid, cell, Direction::Left);
}

void expect_maze(const std::string& bytes, const Grid& grid, Point start, Point goal) {
    const MazeFile file = settle_ends(read_maze(bytes));
    EXPECT_EQ(native_text({file.maze.grid(), file.start().value(), file.goal().value()}),
              native_text({grid, start, goal}))
        << bytes;
}

TEST(CourseForms, HexDigitsWithTheirEnds) {
    for (int seed = 0; seed < 40; ++seed) {
        const Grid grid = closed_maze(fmt::format("kruskal-7x3-{}-loops30", seed));
        std::string digits;
        for (int cell = 0; cell < 21; ++cell) {
            digits += fmt::format("{:X}{}", wall_bits(grid, {cell % 7, cell / 7}),
                                  cell % 7 == 6 ? "\n" : "");
        }
        for (const char* ends :
             {"\n1,0\n6,2\n", "(1, 0)\n(6, 2)\nSSEEN\n", "\nENTRY=1,0\nEXIT=6,2\n"}) {
            expect_maze(digits + ends, grid, {3, 1}, {13, 5});
        }
    }
    EXPECT_EQ(reading("93\nEE\n\n0,1\n1,1"), "##### #...# #.#.# #S#E# #####");
    EXPECT_THAT(reading("913\nEEC\n\n0,0\n9,9"), HasSubstr("not both on floor"));
    EXPECT_THAT(reading("9153\nAC3A\nC576\n\n0,0\n3,2"), HasSubstr("disagree about the wall"));
}

TEST(CourseForms, PyamazeAndMicromouseLists) {
    const Grid grid = closed_maze("wilson-5x3-4");
    std::string pyamaze = "  cell  ,E,W,N,S\n";
    std::string numbers;
    for (int number = 0; number < 15; ++number) {
        const Point cell{number / 3, number % 3};
        const auto wall = [&](Direction side) { return wall_at(grid, cell, side); };
        using enum Direction;
        pyamaze += fmt::format("\"({}, {})\",{},{},{},{}\n", cell.y + 1, cell.x + 1,
                               1 - wall(Right), 1 - wall(Left), 1 - wall(Up), 1 - wall(Down));
        numbers += fmt::format("{} {} {} {} {} {}\n", cell.x, 2 - cell.y, wall(Up), wall(Right),
                               wall(Down), wall(Left));
    }
    expect_maze(pyamaze, grid, {9, 5}, {1, 1});
    expect_maze(numbers, grid, {1, 5}, {5, 3});
    EXPECT_THAT(reading(numbers.substr(12)), HasSubstr("some cell has no line"));
}

TEST(CourseForms, MicromouseBytes) {
    const Grid grid = closed_maze("prim-16x16-2");
    std::string bytes;
    for (int number = 0; number < 256; ++number) {
        bytes += static_cast<char>(wall_bits(grid, {number / 16, 15 - number % 16}));
    }
    const ParsedMaze parsed = read_maze(bytes);
    EXPECT_EQ(parsed.grid(), grid);
    EXPECT_EQ(parsed.starts.at(0).place, (Point{1, 31}));
    EXPECT_EQ(parsed.goals.size(), 4U);
    EXPECT_EQ(parsed.goals.at(0).place, (Point{15, 15}));
}

TEST(CourseForms, EachReadsAsItsCourseMeansIt) {
    const std::vector<std::pair<const char*, const char*>> forms{
        {"111111\n1PC0N1\n101XE1\n111111", "###### #S...# #.#.E# ######"},
        {"%%%%%\n%P F%\n%%%%%", "##### #S.E# #####"},
        {"3 4\n2 0\n0 3\n**..\n...*\n.***", "##.E ...# S###"},
        {"2 3\n0 1 0\n0 0 0\n1 0\n0 2", ".#E S.."},
        {"3 3\n1 1\n3 3\n0 1 1\n0 0 1\n1 0 0", "S## ..# #.E"},
        {"maze = [[0, 1, 0],\n[0, 0, 0]]\nstart = (1, 0)\ngoal = (0, 2)", ".#E S.."},
        {R"({"start": {"x": 2, "y": 0}, "end": {"x": 0, "y": 1}, "grid": [[0,1,0],[0,0,0]]})",
         ".#S E.."},
        {R"({"maze": [[0.0, 1.0], [0.0, 0.0]], "start": [1.0, 1.0], "goal": [0.0, 0.0]})", "E# .S"},
        {"{\"maze\": [[0,1,0],[0,0,0]],\n\"start\": [\n  0,\n  0\n],\n\"goal\": [\n  0,\n  2\n]}",
         "S#E ..."},
        {"０,１\n０,０", "S# .E"},
        {"[[False, True], [False, False]]", "S# .E"},
        {"FALSE,TRUE,FALSE\nFALSE,FALSE,FALSE", "S#. ..E"},
        {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,1\n\"2\",0,0,0\n\"3\",1,1,1", "### S.E ###"},
        {"\"V1\",\"V2\",\"V3\"\n1,1,1\n0,0,0\n1,1,1", "### S.E ###"},
        {"     [,1] [,2] [,3]\n[1,]    1    1    1\n[2,]    0    0    0\n[3,]    1    1    1",
         "### S.E ###"},
        {"*-*-*\n|S|E|\n* * *\n|O O|\n*-*-*", "##### #S#E# #.#.# #...# #####"},
        {"0 -1 0\n0 0 0", "S#. ..E"},
    };
    for (const auto& [text, maze] : forms) {
        EXPECT_EQ(reading(text), maze) << text;
    }
}

TEST(Surroundings, NeverBecomeTiles) {
    const std::vector<std::pair<const char*, const char*>> texts{
        {"m = \"\"\"#####\nS   E\n#####\"\"\"", "##### S...E #####"},
        {"#####\n    S...E\n    #####", "##### S...E #####"},
        {"#####\nS...E\n#####\n0 1\n1 1", "##### S...E #####"},
        {"+------+\n| Maze |\n+------+\n#####\nS...E\n#####", "##### S...E #####"},
        {"m = [\n'1 1 1',\n'0 0 0',\n'1 1 1']", "### S.E ###"},
        {"A level\n#####\n#SfE#\n#####\nby me", "##### #SfE# #####"},
        {"Na\xEFve\n█████\nS   E\n█████", "##### S...E #####"},
        {"###########\nS\t  E\n###########", "########### S.........E ###########"},
        {"See:\n```\ntype octile\nheight 1\nwidth 3\nmap\n...\n```", "S.E"},
    };
    for (const auto& [text, maze] : texts) {
        EXPECT_EQ(reading(text), maze) << text;
    }
}

TEST(Surroundings, BlankFloorIsKeptAndAFieldStaysTheRightWayOut) {
    EXPECT_EQ(reading(",,,\nS,#,E,\n,#,,"), ".... S#E. .#..");
    EXPECT_EQ(reading("S,#,E\n,,\n#,#,#"), "S#E ... ###");
    EXPECT_EQ(reading("S#E\n # \n   "), "S#E .#. ...");
    EXPECT_EQ(reading("#\n# maze\n#\nS#  \n # E\n    "), "S#.. .#.E ....");
    EXPECT_EQ(reading("000000\n021100\n011100\n011110\n000130\n000000"),
              "###### #S..## #...## #....# ###.E# ######");
    EXPECT_EQ(reading("#,#,#,,\nS,,E,,\n#,#,#,,\n,,,,"), "### S.E ###");
    EXPECT_EQ(reading("0 0 0 0 0\n0 S 1 E 0\n0 0 1 0 0\n0 0 0 0 0"), "..... .S#E. ..#.. .....");
    EXPECT_EQ(reading("0 0 0 0 0\n0 1 1 1 0\nS 0 0 1 E\n0 1 1 1 0\n0 0 0 0 0"),
              "..... .###. S..#E .###. .....");
}

TEST(Refusals, NameTheCauseAndOnlyAFlagThatHelps) {
    const std::vector<std::pair<const char*, const char*>> hopeless{
        {"#####\nS ? E\n#####", "line 2, column 3: '?'"},
        {"#####\nS \xFF E\n#####", "line 2, column 3: this byte is not text"},
        {"Dear class,\nhere is the homework.\n...", "no line looks like a row"},
        {"1 1 1   1 1 1\n0 0 0   0 0 0\n1 1 1   1 1 1", "side by side"},
        {"1\n1\n1\n0\n0\n0\n1\n1\n1", "one row or one column"},
        {R"([[{"n":true},{"n":true}],[{"n":false},{"n":true}]])", "holds objects"},
        {"1 1 1 1\n0 0 0 1\n0 0 5 9", "line 3, column 5: '5'"},
    };
    for (const auto& [text, cause] : hopeless) {
        EXPECT_THAT(reading(text), testing::AllOf(HasSubstr(cause), Not(HasSubstr("--wall"))));
    }
    EXPECT_THAT(reading("WWWWW\nS.W.W\nW...E\nWWWWW"), HasSubstr("--wall 'W'"));
    EXPECT_THAT(reading("S-O-\n-O--\n---E"), HasSubstr("choose with --wall"));
}

}  // namespace
}  // namespace catmaze::test
