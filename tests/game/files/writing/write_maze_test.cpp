#include "game/files/writing/write_maze.hpp"

#include "engine/core/text/strings.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/maze/generators/generate.hpp"
#include "game/search/search.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

struct Written {
    Written(const std::string& name, const Maze& maze, const Route* route = nullptr) {
        for (const auto& loss : format_for(name).write(
                 maze, route, [this](std::string_view piece) { bytes += piece; })) {
            losses += engine::Strings::english().text(loss) + "; ";
        }
    }

    std::string bytes;
    std::string losses;
};

Maze read_back(std::string_view bytes) {
    const MazeFile file = settle_ends(read_maze(bytes));
    return {file.maze.grid(), file.start().value(), file.goal().value()};
}

TEST(WriteMaze, AnyMazeReadsBackTheSameOrTheLossIsTold) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        const Maze maze = random_terrain(seed, static_cast<int>(seed % 2) * 20);
        for (const char* name : {"a.txt", "a.csv", "a.json", "a.PNG"}) {
            SCOPED_TRACE(name + ("\n" + native_text(maze)));
            const Written file(name, maze);
            const bool hides = maze.start == maze.goal() ||
                               maze.grid().at(maze.start) == Tile::Mud ||
                               maze.grid().at(maze.goal()) == Tile::Mud;
            ASSERT_EQ(file.losses.empty(), !hides || name == std::string_view("a.json"));
            if (file.losses.empty()) {
                ASSERT_EQ(read_back(file.bytes), maze);
            }
        }
    }
}

TEST(WriteMaze, AMapDropsTheEndsAndTheMud) {
    const Written file("a.map", maze_of("S~# #.E"));
    EXPECT_THAT(file.losses, HasSubstr("--from 0,0 --to 2,1; this format has no mud"));
    EXPECT_EQ(read_maze(file.bytes).grid(), maze_of("S.# #.E").grid());
}

TEST(WriteMaze, ARouteIsAddedAndTheMazeStillReadsBack) {
    // The second is so large that a tile is a pixel.
    for (const char* code : {"prim-6x6-1-loops30", "prim-500x3-1-mud30"}) {
        const Maze maze = generate(parse_code(code));
        const Route route = *cheapest_route(maze.grid(), maze.start, maze.goal());
        for (const char* name : {"a.txt", "a.json", "a.png"}) {
            const Written file(name, maze, &route);
            EXPECT_NE(file.bytes, Written(name, maze).bytes);
            EXPECT_EQ(read_back(file.bytes) == maze, file.losses.empty()) << code << name;
        }
        EXPECT_GT(Written("a.svg", maze, &route).bytes.size(), Written("a.svg", maze).bytes.size());
    }
}

// Never edit a fixture: it is what a release wrote. A new format gets a new one beside it.
TEST(WriteMaze, FormatOneStillOpens) {
    for (const std::string extension : {"txt", "csv", "json", "png"}) {
        EXPECT_EQ(read_back(engine::read_file(FIXTURES "/maze-1." + extension, 1U << 20U)),
                  generate(parse_code("prim-4x3-1-mud20")))
            << extension;
    }
}

}  // namespace
}  // namespace catmaze::test
