#include "game/files/links/link.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/reading/open_maze.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/files/replay/replay_file.hpp"
#include "game/files/writing/write_maze.hpp"
#include "tests/support/shapes.hpp"
#include "tests/support/test.hpp"
#include "tests/support/written.hpp"

namespace catmaze::test {
namespace {

Maze through_file(const Maze& maze, const char* name) {
    return with_ends(settle_ends(read_maze(text_of(maze, format_for(name)))), name);
}

TEST(JsonGraph, EachShapeComesBackWhole) {
    for (const char* rest : {"1", "2-loops50-mud20-ends2"}) {
        for (const std::string& code : shaped_codes("wilson", rest)) {
            const Maze maze = coded(code);
            EXPECT_TRUE(through_file(maze, "a.json") == maze) << code;

            const NamedMaze named{"mine", std::make_shared<const Maze>(maze)};
            EXPECT_TRUE(*read_link(write_link("", {MazeSource{named}})).source->named()->maze ==
                        maze)
                << code;
            const std::string replay =
                write_replay(record(won_run(prepare({named}).value()), Cat::Cow));
            EXPECT_FALSE(verify(read_replay(replay)).fault) << code;
        }
    }
}

TEST(JsonGraph, Version1StillOpens) {
    const MazeFile file = open_file({FIXTURES "/graph-1.json"});
    EXPECT_TRUE(with_ends(file, "") == coded("woven-prim-3x3-1-mud30"));
}

TEST(JsonGraph, OpensAsWindowsSavesIt) {
    const Maze maze = coded("hex-prim-3x3-1");
    std::string text = "\xFF\xFE";
    for (const char letter : text_of(maze, format_for("a.json"))) {
        text += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
    }
    EXPECT_TRUE(read_maze(text).ground == maze.ground);
}

TEST(JsonGraph, AFaultIsNamed) {
    const auto fault_after = [](const char* code, const std::function<void(Json&)>& change) {
        Json document = maze_document(coded(code));
        change(document);
        return error_of([&] { read_maze(document.dump()); });
    };
    const char* const hex = "hex-prim-3x3-1";
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["shape"]["name"] = "square"; }),
                HasSubstr("hex, round or woven"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["version"] = 3; }), HasSubstr("version 3"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["shape"]["width"] = 4; }),
                HasSubstr("'3,0' is missing"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["goal"] = "0,0 bridge"; }),
                HasSubstr("not a cell"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["nodes"][1] = json["nodes"][0]; }),
                HasSubstr("twice"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["nodes"][1] = 5; }), HasSubstr("name"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["nodes"][1]["h"] = 5; }),
                HasSubstr("has an h"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["nodes"][1]["mud"] = true; }),
                HasSubstr("wrong cost"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["edges"][0][2] = 2; }),
                HasSubstr("wrong cost"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["edges"][0][1] = "2,2"; }),
                HasSubstr("not neighbours"));
    EXPECT_THAT(fault_after(hex, [](Json& json) { json["directed"] = true; }),
                HasSubstr("one-way"));
    EXPECT_THAT(fault_after("woven-prim-3x3-1",
                            [](Json& json) { json["nodes"][9]["name"] = "0,1 bridge"; }),
                HasSubstr("no room"));
}

TEST(JsonGraph, APictureOfAShapeIsRefusedNotMisread) {
    for (const std::string& code : shaped_codes("prim", "1")) {
        for (const char* name : {"a.png", "a.svg"}) {
            EXPECT_THAT(error_of([&] { through_file(coded(code), name); }),
                        HasSubstr("cannot be read back"))
                << code << name;
        }
    }
}

TEST(Outlines, TheOutsideStaysOutsideInJsonAndPng) {
    const Maze maze = coded("prim-20x20-1-mud10-heart");
    ASSERT_TRUE(maze.grid().is_outside({0, 40}));
    EXPECT_TRUE(through_file(maze, "a.json") == maze);
    EXPECT_TRUE(through_file(maze, "a.png") == maze);
    EXPECT_EQ(through_file(maze, "a.txt").grid().open_count(), maze.grid().open_count());
}

}  // namespace

}  // namespace catmaze::test
