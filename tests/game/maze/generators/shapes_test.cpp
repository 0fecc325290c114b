#include "tests/support/shapes.hpp"

#include <fmt/core.h>

#include "game/maze/generators/carve_recording.hpp"
#include "game/search/statistics.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

std::vector<std::string> codes_of_every_form(const Generator& generator, const std::string& rest) {
    std::vector<std::string> codes = shaped_codes(generator.name, rest);
    codes.push_back(fmt::format("{}-20x17-{}-paw", generator.name, rest));
    return codes;
}

std::vector<Generator> shape_generators() {
    std::vector<Generator> generators(all_generators().begin(), all_generators().end());
    std::erase_if(generators, [](const Generator& generator) { return generator.needs_rows(); });
    return generators;
}

/// Every place is reached, and there is one passage fewer than there are places.
testing::AssertionResult is_perfect(const Maze& maze) {
    const Board& board = maze.board();
    std::vector<Point> reached{maze.start};
    std::vector<bool> seen(board.table_length());
    seen[board.index_of(maze.start)] = true;
    std::size_t passage_ends = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Way way : board.ways(reached[next])) {
            ++passage_ends;
            if (!seen[board.index_of(way.to)]) {
                seen[board.index_of(way.to)] = true;
                reached.push_back(way.to);
            }
        }
    }
    const auto all = maze.cells() ? std::ssize(all_cells(maze)) : board.open_count();
    if (std::ssize(reached) != all || passage_ends != 2 * (reached.size() - 1)) {
        return testing::AssertionFailure()
               << reached.size() << " of " << all << " board, " << passage_ends / 2 << " passages";
    }
    return testing::AssertionSuccess();
}

TEST(Shapes, EachGeneratorMakesAPerfectMazeOfEachForm) {
    ASSERT_EQ(shape_generators().size(), 7);
    for (const Generator& generator : shape_generators()) {
        for (int seed = 0; seed < 20; ++seed) {
            for (const std::string& code :
                 codes_of_every_form(generator, fmt::format("{}-ends{}", seed, seed % 3))) {
                ASSERT_TRUE(is_perfect(coded(code))) << code;
            }
        }
    }
}

TEST(Shapes, TheSmallestArePerfectToo) {
    for (const Generator& generator : shape_generators()) {
        for (const char* pattern :
             {"hex-{}-1x2-1", "hex-{}-2x1-1-ends1", "hex-{}-1x9-1", "round-{}-1-1",
              "woven-{}-3x3-1", "{}-1x1-1-ends1", "{}-1x4-1-ends2"}) {
            const Maze maze = coded(fmt::format(fmt::runtime(pattern), generator.name));
            EXPECT_TRUE(is_perfect(maze)) << pattern;
            EXPECT_NE(maze.start, maze.goal()) << pattern;
        }
    }
}

TEST(Shapes, EveryOutlineIsWholeAtEverySmallSize) {
    for (const Outline& outline : all_outlines) {
        for (int side = least_outline_side; side <= 30; ++side) {
            const std::string code =
                fmt::format("kruskal-{}x{}-1-{}", side, 10 + side * 7 % 21, outline.name);
            const Maze maze = coded(code);
            ASSERT_TRUE(is_perfect(maze)) << code;
            EXPECT_GT(maze.grid().open_count(), 60) << code;
        }
    }
}

TEST(Shapes, AWovenMazeAlwaysHasABridgeThatIsOpenOverAndUnder) {
    for (int seed = 0; seed < 100; ++seed) {
        const Maze maze =
            coded(fmt::format("woven-backtracker-{}x4-{}-loops50-mud100", 3 + seed % 9, seed));
        std::vector<Point> crossing = all_cells(maze);
        std::erase_if(crossing,
                      [&maze](Point cell) { return maze.board().storey(cell) == Storey::Ground; });
        ASSERT_GE(crossing.size(), 2);
        for (const Point cell : crossing) {
            const WayList ways = maze.board().ways(cell);
            ASSERT_EQ(ways.size(), 2);
            EXPECT_EQ(ways[0].exit, ways[1].back);
        }
    }
}

TEST(Shapes, LoopsMudAndEndsWorkOnEach) {
    for (const std::string& code :
         codes_of_every_form(parse_generator("prim"), "5-loops100-mud30-ends4")) {
        const Maze maze = coded(code);
        const Statistics counts = measure(maze.board(), maze.start, maze.goal());
        EXPECT_GT(counts.loops, 5) << code;
        EXPECT_NEAR(1.0 * counts.mud / counts.open, 0.3, 0.15) << code;
        EXPECT_EQ(to_string(parse_code(code)), code);
    }
    EXPECT_EQ(coded("round-prim-5-1-ends3").goal(), (Point{0, 0}));
    EXPECT_NE(coded("prim-9x9-1-ends1").start, coded("prim-9x9-1-ends2").start);
}

// A code must give the same maze on every platform and in every release.
TEST(Shapes, CodesArePinned) {
    std::vector<std::string> codes;
    for (const Generator& generator : shape_generators()) {
        for (const std::string& code : codes_of_every_form(generator, "42-loops20-mud10-ends3")) {
            codes.push_back(code);
        }
    }
    for (const Outline& outline : all_outlines) {
        codes.push_back(fmt::format("prim-97x83-1-{}", outline.name));
    }
    codes.insert(codes.end(), {"round-prim-120-1", "prim-9x9-1-ends7"});

    std::uint64_t fingerprint = 0;
    for (const std::string& code : codes) {
        const Maze maze = coded(code);
        const Board& board = maze.board();
        fingerprint =
            Rng(fingerprint + board.index_of(maze.start)).next() + board.index_of(maze.goal());
        for (int number = 0; number < board.size().area(); ++number) {
            const Point place{number % board.size().width, number / board.size().width};
            const unsigned sides = maze.cells() ? maze.cells()->open_sides(place) : 0;
            fingerprint =
                Rng(fingerprint + (sides << 2U) + static_cast<unsigned>(board.at(place))).next();
        }
    }
    EXPECT_EQ(fingerprint, 678874004149182043U);
}

TEST(Shapes, ACodeThatMakesNoSenseSaysWhy) {
    const auto fault = [](const char* code) { return error_of([code] { parse_code(code); }); };
    EXPECT_THAT(fault("hex-eller-5x5-1"),
                HasSubstr("choose from backtracker, prim, kruskal, wilson, hunt-and-kill, "
                          "growing-tree, aldous-broder"));
    EXPECT_THAT(fault("division-20x20-1-cat"), HasSubstr("whole rows"));
    EXPECT_THAT(fault("hex-prim-1001x1000-1"), HasSubstr("at most 1000000"));
    EXPECT_THAT(fault("prim-1001x1000-1-cat"), HasSubstr("at most 1000000"));
    EXPECT_THAT(fault("round-prim-600-1"), HasSubstr("rings"));
    EXPECT_THAT(fault("round-prim-6x5-1"), HasSubstr("one number"));
    EXPECT_THAT(fault("woven-prim-2x9-1"), HasSubstr("3 × 3"));
    EXPECT_THAT(fault("hex-prim-1x1-1"), HasSubstr("two cells"));
    EXPECT_THAT(fault("prim-9x9-1-cat"), HasSubstr("too thin"));
    EXPECT_THAT(fault("prim-20x20-1-dog"), HasSubstr("cat, fish"));
    EXPECT_THAT(fault("hex-prim-20x20-1-cat"), HasSubstr("square mazes only"));
    EXPECT_THAT(fault("hex-20x20-1"), HasSubstr("is not a code"));
    EXPECT_EQ(to_string(parse_code("Square-Prim-5-1")), "prim-5x5-1");
}

TEST(Shapes, TheCarvingIsRecordedAndRewinds) {
    for (const Generator& generator : shape_generators()) {
        for (const std::string& code : shaped_codes(generator.name, "3")) {
            CarveRecording recording(parse_code(code));
            EXPECT_EQ(recording.board().open_count(), 0);
            const std::uint64_t blank = recording.board().as_cells()->fingerprint();
            recording.seek(recording.length());
            EXPECT_TRUE(*recording.board().as_cells() == *coded(code).cells()) << code;
            EXPECT_NE(recording.board().as_cells()->fingerprint(), blank);
            recording.seek(0);
            EXPECT_EQ(recording.board().as_cells()->fingerprint(), blank);
        }
    }
}

}  // namespace

}  // namespace catmaze::test
