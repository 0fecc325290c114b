#include "game/screens/chase/chase_screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

struct UprightChase : testing::Test {
    const ChaseGame& chase() const { return game.screen<ChaseScreen>().game(); }
    View view() const { return game.screen<ChaseScreen>().board().view(); }
    const ChaseCat& cat() const { return chase().field().cats.front(); }

    Driver game{{Cli("play chase-3").launch.value(), {390, 780}}};
};

TEST_F(UprightChase, FillsThePhoneAndTurnsWithIt) {
    game.tick(2);
    EXPECT_EQ(view().world, (Size{13, 17}));
    EXPECT_EQ(view().world_pixels().size(), (Size{390, 510}));
    game.resize({780, 390});
    EXPECT_EQ(view().world, (Size{17, 13}));
    game.press(Key::Up);
    EXPECT_EQ(cat().wanted, Direction::Up);
}

TEST_F(UprightChase, KeysSwipesAndTapsGoByTheScreen) {
    game.tick(2);
    game.press(Key::Up);
    EXPECT_EQ(cat().wanted, Direction::Left);
    game.swipe({100, 200}, Direction::Right);
    EXPECT_EQ(cat().wanted, Direction::Down);

    game.tap(view().pixels_of({9, 3}).centre());
    game.tick_until([this] { return cat().halts && !cat().walking; });
    EXPECT_EQ(cat().body.tile, (Point{3, 9}));
}

}  // namespace
}  // namespace catmaze::test
