#include "tests/support/driver.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

using Kind = engine::PointerEvent::Kind;

void act_at_random(Driver& game, Rng& dice) {
    const Size size = game.window().canvas().size();
    const Point anywhere{dice.below(size.width + 40) - 20, dice.below(size.height + 40) - 20};
    const auto any_key = static_cast<Key>(dice.below(static_cast<int>(Key::PadRightStick) + 1));
    const auto arrow = static_cast<Key>(static_cast<int>(Key::Right) + dice.below(4));
    const std::vector<engine::Hotspot>& spots = game.widgets().hotspots;

    const int roll = dice.below(100);
    if (roll < 25) {
        game.press(arrow);
    } else if (roll < 45 && any_key != Key::F12) {
        game.press({.key = any_key, .shift = dice.percent(10), .control = dice.percent(10)});
    } else if (roll < 70 && !spots.empty()) {
        game.click(spots[dice.below(spots.size())].area.centre());
    } else if (roll < 88) {
        game.point(static_cast<Kind>(dice.below(3)), anywhere);
    } else if (roll < 92) {
        game.post(engine::WheelTurn{dice.below(9) - 4});
    } else if (roll < 94) {
        game.post(engine::Signal::FocusLost);
    } else if (roll < 95) {
        game.resize({640 + dice.below(400), 480 + dice.below(500)});
    } else {
        game.tick(dice.below(60));
    }
}

TEST(Monkey, NothingBreaksAndTheSaveStillOpens) {
    // CATMAZE_MONKEY_ACTS asks for a longer run.
    const char* const asked = std::getenv("CATMAZE_MONKEY_ACTS");
    const int acts = asked != nullptr ? std::stoi(asked) : 6000;
    const TempFolder home;
    Rng dice(1);
    for (int act = 0; act < acts;) {
        const Launch launch{.screen = dice.coin() ? Launch::Screen::Play : Launch::Screen::Lab};
        Driver game({launch, engine::smallest_window, home.path()});
        ASSERT_THAT(game.profile().take_warnings(), ElementsAre());
        for (; act < acts && !game.game().finished(); ++act) {
            // The Open screen would lead it through files that are not the test's.
            if (game.has("open.path")) {
                game.press({Key::Escape, Key::Escape});
                continue;
            }
            if (const auto* const play =
                    dynamic_cast<const PlayScene*>(&game.game().scenes().top())) {
                ASSERT_TRUE(play->attempt().run().maze().grid.is_open(play->attempt().run().cat()));
            }
            if (act % 25 == 0) {
                game.screenshot();
            }
            act_at_random(game, dice);
        }
    }
}

}  // namespace
}  // namespace catmaze::test
