#include <nlohmann/json.hpp>

#include "engine/platform/keyboard.hpp"
#include "engine/platform/sdl.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Desktop, TheKeypadsArrowsMoveTheCatWithOrWithoutNumLock) {
    Driver game(playing(puzzle_of("S...E").source));
    for (const Uint16 lock : {KMOD_NONE, KMOD_NUM}) {
        const engine::KeyPress press = engine::to_key_press({SDL_SCANCODE_KP_6, SDLK_KP_6, lock});
        game.post(press);
        game.post(engine::KeyRelease{press.place});
        game.tick(2);
        game.settle();
    }
    EXPECT_EQ(game.run().cat(), (Point{2, 0}));
}

TEST(Desktop, TheScreenSaverWaitsForAutoplayAndForAGamepad) {
    Driver game(playing("prim-9x9-1"));
    game.tick(2);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    game.press(Key::A);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    game.press(Key::A);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    game.press(Key::PadRight);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    game.press(Key::Escape);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST(Desktop, AnInputMethodsUnfinishedTextIsShown) {
    Driver game;
    game.click("make.title");
    game.click("custom.title");
    while (!game.widgets().typing) {
        game.press(Key::Tab);
    }
    game.post(engine::UnfinishedText{"mi gong"});
    game.tick(2);
    EXPECT_THAT(game.words(), HasSubstr("mi gong"));
    game.type("迷宫");
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("迷宫"), Not(HasSubstr("mi gong"))));
}

TEST(Desktop, AReplayOpensWithItsKeysInAnyOrder) {
    nlohmann::json sorted =
        nlohmann::json::parse(engine::read_file(FIXTURES "/replay-1.json", 1U << 20U));
    sorted["a note"] = std::string(100'000, 'x');
    TempFolder folder;
    folder.write("sorted.json", sorted.dump(1));
    Driver game;
    game.post(engine::DroppedFile{engine::to_utf8(folder.path() / "sorted.json")});
    game.await("Replay");
    EXPECT_THAT(game.title(), HasSubstr("Replay"));
}

}  // namespace
}  // namespace catmaze::test
