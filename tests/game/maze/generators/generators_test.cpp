#include <map>

#include "game/files/native/native_format.hpp"
#include "game/maze/generators/generate.hpp"
#include "game/search/statistics.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

Statistics statistics_of(const Maze& maze) {
    return measure(maze.grid(), maze.start, maze.goal());
}

/// FNV-1a of the maze's text.
std::uint64_t fingerprint(const Maze& maze) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char symbol : native_text(maze)) {
        hash = (hash ^ static_cast<unsigned char>(symbol)) * 0x100000001B3U;
    }
    return hash;
}

struct Expected {
    double fewest_dead_ends;
    double most_dead_ends;
    std::uint64_t plain;
    std::uint64_t with_loops_and_mud;
};

struct EveryGenerator : testing::TestWithParam<std::string_view> {
    static MazeCode code(Size cells, std::uint64_t seed) {
        return {&parse_generator(GetParam()), cells, seed};
    }

    // The shares of dead ends are the published ones, but for growing-tree and division, which
    // vary too much by variant to have one. Never change a fingerprint: a code gives the same maze
    // for ever.
    static Expected expected() {
        const std::map<std::string_view, Expected> table{
            {"backtracker", {8.5, 11.5, 0x74DEB09677D6AF93U, 0xB696C6B175A50CACU}},
            {"prim", {34.5, 37.5, 0x94DD3EB79E8E141BU, 0x64DB14F2A3887003U}},
            {"kruskal", {28.5, 31.5, 0xD31682E1317C2073U, 0xA225D171A35E096CU}},
            {"wilson", {27.5, 30.5, 0x17C5AD28F29FA54FU, 0x9EDDB84569A346E8U}},
            {"eller", {26.5, 29.5, 0xDC6D27693440AF75U, 0xFCE7BB49BB149117U}},
            {"hunt-and-kill", {8.5, 11.5, 0x7CDF528573421D2BU, 0xFB681329A77231B4U}},
            {"growing-tree", {11.5, 14.5, 0x26ACE61F0E164735U, 0x167B5C6CBCA3F758U}},
            {"division", {25.5, 28.5, 0x75383D5E2A055315U, 0xB2E958BB7F759386U}},
            {"sidewinder", {26.5, 29.5, 0x895E34D14F4CAC27U, 0xB966BF0E1D56BDF5U}},
            {"binary-tree", {23.5, 26.5, 0x8C3FE77AC74E4C6BU, 0x69E2C8292DF09365U}},
            {"aldous-broder", {27.5, 30.5, 0xF09E869FCB307F57U, 0xE10AF912D65FA5EDU}},
        };
        return table.at(GetParam());
    }
};

/// Counts the open tiles that can be reached from the start, and the links between them.
std::pair<int, int> reach_of(const Maze& maze) {
    std::vector<bool> seen(maze.grid().padded().size());
    std::vector<Point> todo{maze.start};
    seen[maze.grid().index_of(maze.start)] = true;
    int tiles = 0;
    int ends_of_links = 0;
    while (!todo.empty()) {
        const Point place = todo.back();
        todo.pop_back();
        ++tiles;
        for (const Direction move : maze.grid().exits(place)) {
            ++ends_of_links;
            if (!seen[maze.grid().index_of(place + move)]) {
                seen[maze.grid().index_of(place + move)] = true;
                todo.push_back(place + move);
            }
        }
    }
    return {tiles, ends_of_links / 2};
}

TEST_P(EveryGenerator, MakesAPerfectMazeOfAnySize) {
    const auto is_perfect = [](Size cells, std::uint64_t seed) {
        const Maze maze = generate(code(cells, seed));
        const auto [tiles, links] = reach_of(maze);
        return tiles == 2 * cells.area() + 1 && tiles == maze.grid().open_count() &&
               links == tiles - 1 && maze.start == Point{0, 1} &&
               maze.goal() == Point{2 * cells.width, 2 * cells.height - 1};
    };
    for (const Size cells : {Size{1, 1}, Size{1, 300}, Size{300, 1}, Size{2, 2}}) {
        EXPECT_TRUE(is_perfect(cells, 1));
    }
    expect_property([&](std::uint64_t seed) {
        const Size cells{*rc::gen::inRange(1, 40), *rc::gen::inRange(1, 40)};
        RC_ASSERT(is_perfect(cells, seed));
    });
}

TEST_P(EveryGenerator, HasItsOwnShareOfDeadEnds) {
    const double share = statistics_of(generate(code({200, 200}, 3))).dead_ends / 400.0;
    EXPECT_GT(share, expected().fewest_dead_ends);
    EXPECT_LT(share, expected().most_dead_ends);
}

TEST_P(EveryGenerator, GivesTheSameMazeForEver) {
    MazeCode pinned = code({31, 17}, 12345678901234567890U);
    EXPECT_EQ(fingerprint(generate(pinned)), expected().plain);
    pinned.loops = 30;
    pinned.mud = 20;
    EXPECT_EQ(fingerprint(generate(pinned)), expected().with_loops_and_mud);
    EXPECT_EQ(generate(pinned, [](Work, double) {}), generate(pinned));
}

TEST_P(EveryGenerator, TakesLoopsAndMudInTheSharesAsked) {
    MazeCode varied = code({60, 60}, 5);
    const int dead_ends = statistics_of(generate(varied)).dead_ends;
    for (const int percent : {30, 100}) {
        varied.loops = percent;
        varied.mud = percent;
        const Statistics counts = statistics_of(generate(varied));
        EXPECT_NEAR(dead_ends - counts.dead_ends, dead_ends * percent / 100.0, 2);
        EXPECT_GE(2 * counts.loops, dead_ends - counts.dead_ends);
        EXPECT_NEAR(100.0 * counts.mud / counts.open, percent, 2);
    }
}

TEST_P(EveryGenerator, CanBeCancelledAndRefusesPastItsLimit) {
    const auto cancel = [](Work, double) { throw std::domain_error("cancelled"); };
    EXPECT_THROW(generate(code({300, 300}, 1), cancel), std::domain_error);
    const int limit = parse_generator(GetParam()).most_cells;
    EXPECT_THAT(error_of([&] {
                    generate(code({1, limit + 1}, 1));
                }),
                HasSubstr(std::to_string(limit)));
}

std::vector<std::string_view> generator_names() {
    std::vector<std::string_view> names;
    for (const Generator& generator : all_generators()) {
        names.push_back(generator.name);
    }
    return names;
}

INSTANTIATE_TEST_SUITE_P(Generators, EveryGenerator, testing::ValuesIn(generator_names()));

TEST(Generators, WilsonAndAldousBroderDrawAll192MazesUniformly) {
    const auto chi_squared = [](const char* name) {
        constexpr int mazes = 192;
        constexpr int draws_each = 100;
        std::map<std::uint64_t, int> counts;
        for (unsigned seed = 0; seed < mazes * draws_each; ++seed) {
            ++counts[fingerprint(generate({&parse_generator(name), {3, 3}, seed}))];
        }
        EXPECT_EQ(counts.size(), mazes) << name;
        double sum = 0;
        for (const auto& [maze, count] : counts) {
            sum += std::pow(count - draws_each, 2) / draws_each;
        }
        return sum;
    };
    // With 191 degrees of freedom, a uniform draw is below 257 in 999 cases of 1000.
    EXPECT_LT(chi_squared("wilson"), 257);
    EXPECT_LT(chi_squared("aldous-broder"), 257);
    // Kruskal can make all 192 too, and shows that the test can see a bias.
    EXPECT_GT(chi_squared("kruskal"), 257);
}

}  // namespace
}  // namespace catmaze::test
