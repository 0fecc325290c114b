#include "game/maze/generators/maze_code.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(MazeCode, ReadsBackWhatItWrites) {
    for (const char* text :
         {"prim-20x15-42", "backtracker-1x8192-18446744073709551615-loops30-mud100",
          "prim-3x3-0-mud5"}) {
        EXPECT_EQ(to_string(parse_code(text)), text);
    }
    EXPECT_EQ(to_string(parse_code(" Prim-7-1-loops0 ")), "prim-7x7-1");
}

TEST(MazeCode, SaysWhatIsAllowed) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"prim", "ALGORITHM-WxH-SEED"},
        {"prim-5x5", "ALGORITHM-WxH-SEED"},
        {"prim-5x5-1-mud1-loops1", "ALGORITHM-WxH-SEED"},
        {"prism-5x5-1", "choose from backtracker, prim"},
        {"prim-0x5-1", "from 1 to 8192"},
        {"prim-5x8193-1", "from 1 to 8192"},
        {"prim-5x5-18446744073709551616", "not a seed"},
        {"prim-5x5-1-loops101", "0 to 100"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT(error_of([&] { parse_code(fault.first); }), HasSubstr(fault.second))
            << fault.first;
    }
}

TEST(MazeCode, IsToldFromAFileName) {
    EXPECT_TRUE(looks_like_code("prism-5x5-1"));
    EXPECT_FALSE(looks_like_code("prim-5x5-1.txt"));
    EXPECT_FALSE(looks_like_code("homework"));
}

TEST(Rng, IsSplitMix64) {
    Rng rng(0);
    EXPECT_EQ(rng.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(rng.next(), 0x6E789E6AA1B965F4U);
}

}  // namespace
}  // namespace catmaze::test
