#include "tests/support/levels.hpp"

#include <nlohmann/json.hpp>

#include "engine/platform/system/files.hpp"
#include "game/files/replay/replay_file.hpp"
#include "game/maze/model/maze_text.hpp"
#include "tests/support/command.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(LevelCommands, EveryListedLevelIsSolvedByName) {
    const auto levels = nlohmann::json::parse(Cli("list --json").out)["levels"];
    ASSERT_EQ(levels.size(), 40U);
    for (const std::string name : levels) {
        const auto answer = nlohmann::json::parse(Cli("solve --json --steps " + name).out);
        MazeRun run(prepare(Cli("play " + name).destination<go::Play>().source).value());
        play(run, answer["route"].get<std::string>());
        EXPECT_TRUE(run.won()) << name;
        EXPECT_EQ(answer["cost"], run.score().cost);
        EXPECT_EQ(answer["steps"].back()["f"], run.score().cost);
        EXPECT_EQ(nlohmann::json::parse(Cli("stats --json " + name).out)["cost"], answer["cost"]);
    }
}

TEST(LevelCommands, BadNamesAndFlagsAreRefused) {
    for (const auto& [line, cause] :
         {std::pair{"play adventure-6-1", "from adventure-1-1 to adventure-5-8"},
          std::pair{"solve adventure", "is not a level"},
          std::pair{"solve daily-2027-02-29", "is not a date"},
          std::pair{"solve adventure-1-2 --solver bfs", "astar or dijkstra"},
          std::pair{"solve adventure-1-1 --from 2,2", "bare floor"}}) {
        const Cli result(line);
        EXPECT_EQ(result.status, 2) << line;
        EXPECT_THAT(result.err, HasSubstr(cause));
    }
    EXPECT_EQ(Cli("play daily").destination<go::Play>().source.name(),
              "daily-" + engine::date_text(engine::today()));
}

TEST(LevelCommands, ALostLevelHasNoRouteAndAVastOneGivesUp) {
    const TempFolder folder;
    const std::string path = folder.write("level.txt", "SbRE");
    EXPECT_EQ(Cli("solve " + path).status, 1);
    EXPECT_EQ(Cli("play " + path).status, 1);
    folder.write("level.txt", native_text(vast_level()));
    const Cli vast("solve " + path);
    EXPECT_EQ(vast.status, 2);
    EXPECT_THAT(vast.err, HasSubstr("gave up after 500000 positions"));
}

TEST(LevelCommands, ReplaysOfLevelsVerify) {
    const TempFolder folder;

    for (const Puzzle& puzzle :
         {prepare({parse_level_code("adventure-4-7")}).value(), puzzle_of("S1#1.M.")}) {
        const std::string path =
            folder.write("replay.json", write_replay(record(won_run(puzzle, ".Z"), Cat::Cow)));
        EXPECT_THAT(Cli("replay --verify " + path).out, HasSubstr("3 of 3 stars"));
    }
}

}  // namespace
}  // namespace catmaze::test
