#include <nlohmann/json.hpp>

#include "engine/platform/system/files.hpp"
#include "game/files/replay/replay_file.hpp"
#include "game/maze/generators/generate.hpp"
#include "tests/support/command.hpp"
#include "tests/support/exploring.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

Puzzle puzzle_at(int level, MazeDraw draw = {1}) {
    return prepare(classic_level(level, draw)).value();
}

MazeRun explored(const Puzzle& puzzle, const std::vector<Command>& first = {}) {
    MazeRun run(puzzle);
    for (const Command command : first) {
        run.apply(command);
    }
    for (const Command move : moves_to_find_everything(run)) {
        run.apply(move);
    }
    return run;
}

TEST(Hiding, EveryLevelHidesThingsInDeadEndsThatCanAllBeFound) {
    for (int level = 1; level <= levels_a_lap + levels_a_land; ++level) {
        for (const MazeDraw draw :
             {MazeDraw{1}, MazeDraw{2, nullptr, {true, true}}, MazeDraw{3, &default_generator()}}) {
            const Puzzle puzzle = puzzle_at(level, draw);
            SCOPED_TRACE(puzzle.source.name());
            ASSERT_GE(puzzle.hidden.size(), 2U);
            for (const Hidden& thing : puzzle.hidden) {
                EXPECT_EQ(puzzle.maze->board().ways(thing.place).size(), 1U);
            }
            EXPECT_EQ(std::ranges::count(puzzle.hidden, Find::Kitten, &Hidden::what),
                      puzzle.source.kitten() ? 1 : 0);
            if (level <= levels_a_lap && (draw.plain_generator == nullptr || level < 12)) {
                EXPECT_EQ(stars_for(record(explored(puzzle), Cat::Cow)), 3);
            }
        }
    }
}

/// Stored runs are checked against these.
TEST(Hiding, WhatACodeHidesNeverChanges) {
    std::string places;
    for (const char* code : {"wilson-6x4-1-ends1", "round-prim-4-2", "wilson-7x5-3-ends1-key",
                             "wilson-7x5-4-ends1-flap", "wilson-7x5-5-ends1-runner"}) {
        const Puzzle puzzle = prepare({parse_code(code), 2}).value();
        for (const Hidden& thing : puzzle.hidden) {
            places += puzzle.maze->board().name_of(thing.place) + " ";
        }
        for (const PlacedPiece& placed : puzzle.maze->pieces().placed()) {
            places += info(placed.piece).symbol + puzzle.maze->board().name_of(placed.place) + " ";
        }
        places += "E" + puzzle.maze->board().name_of(puzzle.maze->goal()) + "; ";
    }
    EXPECT_EQ(places,
              "1,1 7,5 1,7 7,3 E12,7; 22,4 2,1 20,4 9,4 E0,0; 7,7 13,3 7,5 9,3 y7,3 Y1,8 E0,3; "
              "13,9 7,9 1,3 13,1 <8,5 E0,1; 11,1 9,9 7,1 5,5 E5,3; ");
}

TEST(Hiding, HintsAndUndosCostAnExplorerNothingButAutoplayDoes) {
    const Puzzle puzzle = puzzle_at(4);
    const Command out = move_command(puzzle.best->moves.front());
    EXPECT_EQ(stars_for(record(explored(puzzle, {Command::Hint, out, Command::Undo}), {})), 3);
    EXPECT_EQ(stars_for(record(explored(puzzle, {Command::Autoplay}), {})), 0);

    MazeRun run(puzzle);
    for (const Command move : moves_to_find_everything(run)) {
        if (run.score().found == 0) {
            run.apply(move);
        }
    }
    run.apply(Command::Undo);
    EXPECT_EQ(run.score().found, 1);
}

TEST(Hiding, ALongWalkEarnsAStarForEachOfThreeThings) {
    for (int found = 0; found <= 3; ++found) {
        const Score score{
            .cost = 99, .best_cost = 9, .aid = Aid::Hint, .found = found, .hidden = 3};
        EXPECT_EQ(stars_for(score, {}), std::max(1, found));
    }
}

TEST(Hiding, AReplayIsToldWhatItFoundAndCannotClaimMore) {
    const TempFolder folder;
    const std::string path = engine::to_utf8(folder.path() / "run.json");
    const auto verified = [&path](const Replay& replay) {
        engine::write_file(engine::path_from_utf8(path), write_replay(replay));
        return Cli("replay " + path + " --verify --json");
    };

    Replay silent = record(explored(puzzle_at(2)), Cat::Cow);
    silent.score.found = 0;
    silent.score.hidden = 0;
    const auto result = nlohmann::json::parse(verified(silent).out);
    EXPECT_EQ(result["stars"], 3);
    EXPECT_EQ(result["found"], 4);
    EXPECT_EQ(result["hidden"], 4);

    Replay boastful = record(won_run(puzzle_at(2)), Cat::Cow);
    EXPECT_EQ(nlohmann::json::parse(verified(boastful).out)["found"], 0);
    boastful.score.found = boastful.score.hidden;
    EXPECT_THAT(verified(boastful).err, HasSubstr("does not verify"));
}

TEST(Twists, EveryOneCanBeWonFromWhereverTheCatGetsTo) {
    for (const Twist twist : {Twist::Key, Twist::Flap, Twist::Runner}) {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const MazeCode code{
                .generator = &all_generators()[seed % all_generators().size()],
                .cells = {3 + static_cast<int>(seed % 14), 3 + static_cast<int>(seed % 5)},
                .seed = seed,
                .ends = static_cast<int>(seed % 3),
                .twist = twist};
            SCOPED_TRACE(to_string(code));
            EXPECT_EQ(parse_code(to_string(code)), code);
            MazeRun run(prepare({code}).value());
            ASSERT_TRUE(run.maze().is_level());
            EXPECT_NO_THROW(check_level_ends(run.maze()));

            Rng rng(seed);
            for (int step = 0; step < 300 && !run.won(); ++step) {
                run.apply(all_turns.at(rng.below(4)));
            }
            EXPECT_NO_THROW(moves_to_find_everything(run));
        }
    }
}

TEST(Twists, ACodeWithNoRoomForOneIsRefused) {
    for (const char* code :
         {"prim-2x5-1-key", "prim-17x5-1-flap", "hex-prim-5x5-1-key", "prim-5x5-1-loops9-runner"}) {
        EXPECT_THAT(Cli("solve " + std::string(code)).err, HasSubstr("needs a maze of squares"))
            << code;
    }
}

}  // namespace

}  // namespace catmaze::test
