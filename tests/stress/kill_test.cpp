#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using SteadyClock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// What the game tells its killer. A write this small to a pipe is never torn.
struct Win {
    SteadyClock::time_point when;
    int classic_level = 0;  ///< 0 in Adventure.
    AdventureLevel adventure_level;
    PlayerId player;
};

/// Each of three players takes a turn. The later ones begin in the beehive and at the seaside,
/// whose mazes have shapes.
void choose_player(Profile& profile, int number) {
    Player player{static_cast<PlayerId>(100 + number), "Player " + std::to_string(number)};
    player.classic.reached = 1 + number * levels_a_land;
    profile.change([player](SaveData& data) {
        data.add(player);
        data.current = player.id;
    });
}

void walk_the_best_way(Driver& game) {
    const Puzzle puzzle = game.run().puzzle();
    if (!puzzle.maze->cells()) {
        const std::string letters = best_letters(puzzle);
        game.walk(letters.substr(0, letters.size() - 1));
        game.settle();
        game.walk(letters.substr(letters.size() - 1));
        return;
    }
    for (const Exit move : puzzle.best->moves) {
        game.steer(move);
    }
}

/// Plays level after level by the keys, and reports each win on the tick that it comes.
[[noreturn]] void play_until_killed(const std::filesystem::path& home, int round, int pipe) {
    // A killed game cannot remove its temporary folder, so that goes where the killer will.
    setenv("TMPDIR", home.c_str(), 1);
    Driver game({.home = home});
    choose_player(game.profile(), round % 3);
    game.tick();
    game.profile().set(&Settings::walking_speed, walking_speeds.back());
    if (round % 2 == 1) {
        game.click("adventure.title");
    }
    for (;;) {
        game.enter_next_level();
        game.press(Key::Backspace);
        const MazeSource source = game.run().puzzle().source;
        walk_the_best_way(game);

        const Win win{SteadyClock::now(), source.classic_level.value_or(0),
                      source.adventure_level().value_or(AdventureLevel{}),
                      game.profile().player().id};
        if (!game.run().won() || write(pipe, &win, sizeof win) < 0) {
            std::abort();
        }
        while (!game.has("victory.next")) {
            std::this_thread::sleep_for(milliseconds{1000 / engine::ticks_per_second});
            game.tick();
        }
    }
}

/// Returns the wins that came before the kill, with their times counted back from it.
std::vector<std::pair<Win, milliseconds>> play_and_kill(const TempFolder& home, int round,
                                                        milliseconds life) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::runtime_error("no pipe");
    }
    const pid_t child = fork();
    if (child == 0) {
        play_until_killed(home.path(), round, ends[1]);
    }
    close(ends[1]);
    std::this_thread::sleep_for(life);
    const SteadyClock::time_point killed = SteadyClock::now();
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

    std::vector<std::pair<Win, milliseconds>> wins;
    for (Win win; read(ends[0], &win, sizeof win) == sizeof win;) {
        wins.emplace_back(win, std::chrono::duration_cast<milliseconds>(killed - win.when));
    }
    close(ends[0]);
    return wins;
}

TEST(Stress, Kills) {
    Rng dice(1);
    int wins = 0;
    int lost = 0;
    milliseconds oldest_lost{0};
    for (int household = 0; household < 20; ++household) {
        const TempFolder home;
        for (int round = 0; round < 10; ++round) {
            const auto played = play_and_kill(home, round, milliseconds{dice.below(1500)});
            StoredProfile profile(home.path());
            ASSERT_THAT(profile.take_warnings(), ElementsAre());
            for (const auto& [win, age] : played) {
                const Player* const winner = profile.data().find(win.player);
                const bool held =
                    winner != nullptr &&
                    (win.classic_level > 0 ? winner->classic.stars_at(win.classic_level) == 3
                                           : winner->adventure.has_won(win.adventure_level));
                ++wins;
                lost += held ? 0 : 1;
                oldest_lost = held ? oldest_lost : std::max(oldest_lost, age);
            }
        }
    }
    std::cout << "200 kills; " << lost << " of " << wins << " wins lost, the oldest "
              << oldest_lost.count() << " ms before its kill\n";
    EXPECT_GT(wins, 200);
    EXPECT_LE(oldest_lost, milliseconds{250});
}

}  // namespace
}  // namespace catmaze::test
