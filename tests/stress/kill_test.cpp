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
};

/// Plays level after level by the keys, and reports each win on the tick that it comes.
[[noreturn]] void play_until_killed(const std::filesystem::path& home, bool adventure, int pipe) {
    // A killed game cannot remove its temporary folder, so that goes where the killer will.
    setenv("TMPDIR", home.c_str(), 1);
    Driver game({.home = home});
    game.profile().set(&Settings::walking_speed, walking_speeds.back());
    if (adventure) {
        game.click("adventure.title");
    }
    for (;;) {
        game.press(Key::Enter);
        game.press(Key::Backspace);
        const MazeSource source = game.run().puzzle().source;
        const std::string letters = best_letters(game.run().puzzle());
        game.walk(letters.substr(0, letters.size() - 1));
        game.settle();
        game.walk(letters.substr(letters.size() - 1));

        const Win win{SteadyClock::now(), source.classic_level.value_or(0),
                      source.adventure_level().value_or(AdventureLevel{})};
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
std::vector<std::pair<Win, milliseconds>> play_and_kill(const TempFolder& home, bool adventure,
                                                        milliseconds life) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::runtime_error("no pipe");
    }
    const pid_t child = fork();
    if (child == 0) {
        play_until_killed(home.path(), adventure, ends[1]);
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
    for (int player = 0; player < 20; ++player) {
        const TempFolder home;
        for (int round = 0; round < 10; ++round) {
            const auto played = play_and_kill(home, round % 2 == 1, milliseconds{dice.below(1500)});
            StoredProfile profile(home.path());
            ASSERT_THAT(profile.take_warnings(), ElementsAre());
            for (const auto& [win, age] : played) {
                const bool held = win.classic_level > 0
                                      ? profile.classic().stars_at(win.classic_level) == 3
                                      : profile.adventure().has_won(win.adventure_level);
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
