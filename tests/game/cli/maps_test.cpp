#include "tests/support/command.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

constexpr const char* pond_map =
    "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n.GS.\r\nTWO.\r\n.@..\r\n";

struct MovingAi : testing::Test {
    Cli scenario(const std::string& text, const std::string& flags = "") const {
        return Cli("solve " + map + " --scenario " + folder.write("pond.scen", text) + " " + flags);
    }

    TempFolder folder;
    std::string map = folder.write("pond.map", pond_map);
};

TEST_F(MovingAi, AMapNamesNoEnds) {
    EXPECT_THAT(Cli("solve " + map).err, HasSubstr("took the corner 3,2 for the goal"));
    EXPECT_THAT(Cli("solve --from 0,0 --to 2,2 " + map).out, HasSubstr("6 moves, cost 6"));
    EXPECT_THAT(Cli("stats --json " + map).out, HasSubstr(R"("open":8,)"));
}

TEST_F(MovingAi, AScenarioGivesALineAQuery) {
    const Cli tabs =
        scenario("version 1\n0\tmy pond.map\t4\t3\t0\t0\t3\t1\t3.41\n0\tp\t4\t3\t0\t0\t0\t2\t0\n\n",
                 "--json");
    EXPECT_EQ(tabs.status, 1);
    EXPECT_THAT(engine::split_lines(tabs.out),
                ElementsAre(HasSubstr(R"("moves":4,"cost":4,"expanded":4,"published":3.41})"),
                            HasSubstr(R"("found":false)")));
    EXPECT_EQ(scenario("version 1.0\n0 p 4 3 0 0 1 0 1").out,
              "0,0 to 1,0: 1 move, cost 1, 1 tile expanded; published 1\n");
}

TEST_F(MovingAi, ABadScenarioIsRefusedBeforeAnyAnswer) {
    const std::string good = "version 1\n0 p 4 3 0 0 1 0 1\n";
    for (const auto& [line, cause] :
         {std::pair{"0 p 4 3 0 1 1 0 1", "line 3: the start 0,1 is inside"},
          std::pair{"0 p 9 9 0 0 1 0 1", "line 3: the query is for a map of 9"},
          std::pair{"0 p 4 3", "line 3: expected"}}) {
        const Cli refused = scenario(good + line);
        EXPECT_EQ(refused.out, "");
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
    EXPECT_THAT(scenario("").err, HasSubstr("version 1"));
}

TEST_F(MovingAi, ABadMapIsRefusedBeforeItIsAllocated) {
    for (const auto& [text, cause] :
         {std::pair{"height 99999999999\nwidth 2\nmap", "limit of 16385"},
          std::pair{"height 16000\nwidth 16000\nmap\n..", "promises 16000 rows"},
          std::pair{"width 3\nheight 1\nmap\n..", "line 5 has 2"},
          std::pair{"height 1\nwidth 2\nmap\n.?", "column 2: '?'"},
          std::pair{"height -1\nwidth 2\nmap", "begins with"}}) {
        EXPECT_THAT(
            Cli("stats " + folder.write("bad.map", std::string("type octile\n") + text)).err,
            HasSubstr(cause));
    }
}

TEST(Cli, StatsAndListAnswerInJson) {
    EXPECT_EQ(
        Cli("stats prim-3x1-1 --json").out,
        R"({"width":7,"height":3,"open":7,"mud":0,"dead_ends":0,"junctions":0,"loops":0,"moves":6,"cost":6,"decisions":0})"
        "\n");
    EXPECT_THAT(Cli("list --json").out, HasSubstr(R"("weighted"],"cats":["silver",)"));
}

TEST(Cli, TakesAHeuristicAndAWeight) {
    const Cli weighted("solve prim-2x2-1 --heuristic euclidean --weight 1.5 --steps --json");
    EXPECT_THAT(weighted.out, HasSubstr(R"({"x":0,"y":1,"g":0,"h":6.71,"f":6.71})"));
    EXPECT_THAT(weighted.err, HasSubstr("may not be the cheapest"));
    for (const char* flags :
         {"--weight -1", "--weight nan", "--heuristic near", "--solver bfs --weight 2"}) {
        EXPECT_EQ(Cli(std::string("solve prim-2x2-1 ") + flags).status, 2) << flags;
    }
}

}  // namespace
}  // namespace catmaze::test
