#include "game/files/replay/replay_file.hpp"
#include "game/player/top_scores.hpp"
#include "tests/support/chase_players.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

SharedChaseReplay bot_game(const ChaseSetup& setup) {
    ChaseGame game(setup);
    Rng dice(1);
    while (game.score().wave < 3) {
        play_by_bot(game, dice);
        game.tick();
    }
    return std::make_shared<const ChaseReplay>(
        record(game, Cat::Cow, std::chrono::year{2027} / 1 / 2));
}

std::string fault_of_game(const ChaseReplay& replay) {
    const auto fault = find_fault(std::get<SharedChaseReplay>(read_replay(write_replay(replay))));
    return fault ? engine::Error(*fault).what() : "";
}

TEST(ChaseReplays, ReproduceAGameAndShowTampering) {
    for (const ChaseStyle style : {ChaseStyle{}, ChaseStyle{true, true}}) {
        const ChaseReplay honest = *bot_game({{7}, style});
        EXPECT_EQ(fault_of_game(honest), "");
        ChaseReplay replay = honest;
        replay.score.points += 10;
        EXPECT_THAT(fault_of_game(replay), HasSubstr("score is wrong"));
        replay = honest;
        replay.setup.code.seed = 8;
        EXPECT_NE(fault_of_game(replay), "");
        replay = honest;
        replay.commands[0].command = Command::Undo;
        replay.commands[0].player = 0;
        EXPECT_THAT(fault_of_game(replay), HasSubstr("command 1 cannot"));
    }
}

TEST(ChaseScores, EachStyleKeepsItsOwnTenAndNoneOfTheBots) {
    TopScores scores;
    int ticks = 0;
    const auto add = [&](int points, bool relaxed, bool by_bot) {
        const auto game = std::make_shared<const ChaseReplay>(
            ChaseReplay{.setup = {{}, {relaxed}},
                        .score = {points, 1, ++ticks, by_bot ? Aid::Autoplay : Aid::None}});
        scores.add({game});
        return scores.place_of(game);
    };
    for (int points = 100; points <= 1200; points += 100) {
        EXPECT_EQ(add(points, false, false), 1);
    }
    EXPECT_EQ(add(300, false, false), std::nullopt);
    EXPECT_EQ(add(1200, false, false), 2);
    EXPECT_EQ(add(9000, false, true), std::nullopt);
    EXPECT_EQ(add(100, true, false), 1);
    EXPECT_EQ(scores.all().size(), 11U);

    // A write that failed halfway is made again.
    scores.add({std::make_shared<const ChaseReplay>(*scores.all().back().game)});
    EXPECT_EQ(scores.all().size(), 11U);
}

}  // namespace
}  // namespace catmaze::test
