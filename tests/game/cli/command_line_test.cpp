#include "tests/support/command.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

constexpr const char* small_maze = "#####\nS..~#\n#.#.#\n#.#.E\n#####\n";

TEST(Cli, SolvesInJson) {
    const TempFolder folder;
    const Cli solved("solve --json " + folder.write("maze.txt", small_maze));
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(solved.out, R"({"found":true,"width":5,"height":5,"start":[0,1],"goal":[4,3],)"
                          R"("moves":6,"cost":8,"expanded":8,"route":"RRRDDR"})"
                          "\n");
}

TEST(Cli, StepsGiveGHAndF) {
    const TempFolder folder;
    const std::string command =
        "solve --steps --from 2,1 --to 3,1 " + folder.write("maze.txt", small_maze);
    EXPECT_THAT(
        Cli(command + " --json").out,
        HasSubstr(R"("steps":[{"x":2,"y":1,"g":0,"h":1,"f":1},{"x":3,"y":1,"g":3,"h":0,"f":3}]})"));
    EXPECT_THAT(Cli(command).out, HasSubstr("    3     1       3       0       3\n"));
}

TEST(Cli, DrawsTheRouteOnlyWhereItFits) {
    const TempFolder folder;
    const std::string command = "solve " + folder.write("maze.txt", small_maze);
    const std::string figures = "6 moves, cost 8, 8 tiles expanded\n";
    EXPECT_EQ(Cli(command).out, "#####\nS***#\n#.#*#\n#.#*E\n#####\n" + figures);
    EXPECT_EQ(Cli(command, {.output_columns = 4}).out, figures);
    EXPECT_THAT(Cli(command, {.output_columns = 80, .color = true}).out, HasSubstr("\033["));
}

TEST(Cli, NoRouteIsExitOne) {
    const TempFolder folder;
    const std::string file = folder.write("shut.txt", "S#E");
    const Cli solved("solve --json " + file);
    EXPECT_EQ(solved.status, 1);
    EXPECT_THAT(solved.out, HasSubstr(R"("moves":null,"cost":null,"expanded":1,"route":null)"));
    EXPECT_EQ(Cli("play " + file).status, 1);
}

TEST(Cli, TheCodeOnStandardErrorGivesTheSameMaze) {
    const TempFolder folder;
    const Cli made("generate --size 6x4 --algorithm prim --loops 50");
    EXPECT_EQ(Cli("solve --json " + folder.write("maze.txt", made.out)).out,
              Cli("solve --json " + made.err).out);
}

TEST(Cli, BadInputIsOneLineThatSaysWhatIsAllowed) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"generate --size 0", "1 to 8192"},
        {"generate --size -3", "1 to 8192"},
        {"generate --size 8193x2", "1 to 8192"},
        {"generate --seed -1", "not a seed"},
        {"generate --mud 101", "0 to 100"},
        {"generate --algorithm nope", "backtracker, prim"},
        {"generate -o maze.doc", ".txt"},
        {"generate --colour", "--size"},
        {"dance", "play, "},
        {"solve", "MAZE"},
        {"solve missing.txt", "missing.txt"},
        {"solve prim-5x5-1 --solver nope", "astar"},
        {"solve prim-5x5-1 --from 0,0", "start 0,0 is inside a wall"},
        {"solve prim-5x5-1 --to 99,1", "goal 99,1 is off the map"},
        {"solve prim-5x5-1 --to 1", "X,Y"},
        {"play --cat lion", "silver, blue"},
        {"play --level 0", "from 1 to"},
        {"play prim-5x5-1 --level 2", "excludes"},
        {"--lang xx", "not in {en,"},
        {"replay missing.json", "missing.json"},
    };
    for (const auto& [line, expected] : faults) {
        SCOPED_TRACE(line);
        const Cli refused(line);
        EXPECT_EQ(refused.status, 2);
        EXPECT_EQ(refused.out, "");
        EXPECT_THAT(refused.err, HasSubstr(expected));
        EXPECT_EQ(std::ranges::count(refused.err, '\n'), 1);
    }
}

TEST(Cli, WindowCommandsReturnARequest) {
    EXPECT_FALSE(Cli("").launch.value().destination);
    const Launch launch =
        Cli("play prim-5x5-1 --cat cow --autoplay --lang zh --renderer software --mute")
            .launch.value();
    const auto& play = std::get<go::Play>(launch.destination.value());
    EXPECT_EQ(play.source.name(), "prim-5x5-1");
    EXPECT_EQ(launch.cat, Cat::Cow);
    EXPECT_EQ(launch.language, "zh");
    EXPECT_TRUE(play.options.autoplay && launch.software_renderer && launch.mute &&
                !launch.fullscreen);
}

TEST(Cli, VerifiesReplays) {
    const TempFolder folder;
    std::string text = engine::read_file(FIXTURES "/replay-1.json", 1U << 20U);
    const std::string file = folder.write("run.json", text);
    EXPECT_THAT(Cli("replay --verify " + file).out, HasSubstr("2 of 3 stars"));
    EXPECT_TRUE(
        std::holds_alternative<SharedReplay>(Cli("replay " + file).destination<go::Replay>().game));
    text.replace(text.find("\"hint\""), 6, "\"none\"");
    EXPECT_EQ(Cli("replay --verify " + folder.write("run.json", text)).status, 1);
}

}  // namespace
}  // namespace catmaze::test
