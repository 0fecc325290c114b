#include "game/files/replay/replay_file.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

std::string fault_in(const Replay& replay) {
    const auto fault = find_fault(prepare(replay.source).value(), replay);
    return fault ? engine::Error(*fault).what() : "";
}

TEST(ReplayFile, ReadsBackWhatItWrites) {
    Maze muddy_goal = maze_of("S.~ #.E");
    muddy_goal.grid().set(muddy_goal.goal(), Tile::Mud);
    const MazeSource drawn{NamedMaze{"\"迷宫\".txt", std::make_shared<const Maze>(muddy_goal)}};
    for (const Puzzle& puzzle : {coded_puzzle("prim-6x4-9-mud20", 3), prepare(drawn).value()}) {
        const Replay replay = record(won_run(puzzle, "RZH"), Cat::Cow);
        const Replay copy = *std::get<SharedReplay>(read_replay(write_replay(replay)));
        EXPECT_EQ(copy.source.name(), puzzle.source.name());
        EXPECT_EQ(copy.source.classic_level, puzzle.source.classic_level);
        EXPECT_EQ(copy.commands, replay.commands);
        EXPECT_EQ(copy.cat, Cat::Cow);
        EXPECT_EQ(fault_in(copy), "");
    }
}

TEST(ReplayFile, TamperingIsFound) {
    const Replay honest = record(won_run(coded_puzzle("prim-5x5-1"), "H"), Cat::Blue);
    Replay replay = honest;
    replay.score.aid = Aid::None;
    EXPECT_THAT(fault_in(replay), HasSubstr("score is wrong"));
    replay = honest;
    replay.score.ticks -= 1;
    EXPECT_THAT(fault_in(replay), HasSubstr("score is wrong"));
    replay = honest;
    replay.commands.pop_back();
    EXPECT_THAT(fault_in(replay), HasSubstr("does not reach"));
    replay = honest;
    replay.commands[1].command = Command::Up;
    EXPECT_THAT(fault_in(replay), HasSubstr("command 2"));
}

TEST(ReplayFile, FaultsAreNamed) {
    const std::string good = write_replay(record(won_run(coded_puzzle("prim-5x5-1")), Cat::Blue));
    const auto error_with = [&good](std::string_view old_text, std::string_view new_text) {
        std::string text = good;
        text.replace(text.find(old_text), old_text.size(), new_text);
        return error_of([&] { read_replay(text); });
    };
    EXPECT_THAT(error_with("{", ""), HasSubstr("not JSON"));
    EXPECT_THAT(error_with("\"version\": 1", "\"version\": 2"), HasSubstr("newer release"));
    EXPECT_THAT(error_with("\"version\": 1", "\"version\": 1e999"), HasSubstr("too large"));
    EXPECT_THAT(error_with("catmaze-replay", "other"), HasSubstr("not a catmaze-replay"));
    EXPECT_THAT(error_with("\"steps\": ", "\"steps\": -"), HasSubstr("'steps'"));
    EXPECT_THAT(error_with("0R", "0Q"), HasSubstr("command 1 is '0Q'"));
    EXPECT_THAT(error_with("\"blue\"", std::string(100'000, '[')), HasSubstr("nested"));
}

// Never edit a fixture: it is what a release wrote. A new format gets a new one beside it.
TEST(ReplayFile, FormatOneStillOpensAndVerifies) {
    const Replay replay = *std::get<SharedReplay>(load_replay(FIXTURES "/replay-1.json"));
    EXPECT_EQ(replay.source.name(), "backtracker-4x4-3");
    EXPECT_EQ(replay.cat, Cat::Calico);
    EXPECT_EQ(stars_for(replay), 2);
    EXPECT_EQ(fault_in(replay), "");
}

// The game of Chase has two cats and meets all three dogs, so it pins the rules as well.
TEST(ReplayFile, FormatOneStillVerifiesInEveryMode) {
    for (const char* name : {"/chase-1.json", "/adventure-1.json", "/level-1.json"}) {
        EXPECT_EQ(verify(load_replay(FIXTURES + std::string(name))).fault, std::nullopt) << name;
    }
}

TEST(ReplayFile, ACodeThatChangesFromDayToDayIsRefused) {
    std::string text = engine::read_file(FIXTURES "/adventure-1.json", 1U << 20U);
    text.replace(text.find("adventure-5-8"), 13, "daily");
    EXPECT_THAT(error_of([&] { read_replay(text); }), HasSubstr("'code'"));
}

}  // namespace
}  // namespace catmaze::test
