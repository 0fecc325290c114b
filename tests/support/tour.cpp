#include "tests/support/tour.hpp"

namespace catmaze::test {
namespace {

using Look = std::function<void(const std::string&)>;

void tour_menus(Driver& game, const Look& look) {
    look("title");
    game.click("help.title");
    look("help");
    game.press(Key::Escape);

    game.click("settings.title");
    for (std::size_t count = 0; count < all_generators().size(); ++count) {
        game.click("settings.generator.more");
        look("settings");
    }
    game.click("keys.title");
    game.click("keys.zoom_fit");
    game.press(Key::Backspace);
    look("keys");
    game.click("keys.reset");
    game.press({Key::Escape, Key::Escape});

    game.click("custom.title");
    game.type("0");
    game.click("custom.seed");
    game.type("prism-5x5-1");
    game.press(Key::Enter);
    look("custom");
    game.press(Key::Escape);
}

void tour_classic(Driver& game, const Look& look) {
    game.click("title.start");
    game.press({Key::R, Key::W});
    look("play");
    game.press({Key::A, Key::Escape});
    look("pause");
    game.press(Key::Escape);
    look("autoplay");
    game.tick_until([&] { return game.has("victory.next"); });
    game.tick(60);
    look("victory");
    game.click("victory.replay");
    look("replay");
    game.press({Key::Escape, Key::Escape});
    look("continue");
    game.click("levels.title");
    look("levels");
    game.click("levels.start_over");
    look("start-over");
    game.press({Key::Escape, Key::Escape});
}

void tour_large_maze(Driver& game, const Look& look) {
    game.click("custom.title");
    game.click("custom.seed");
    game.type("backtracker-60x60-18446744073709551615-loops100-mud100");
    game.press(Key::Enter);
    look("large");
    game.press(Key::Escape);
    game.click("button.menu");
}

}  // namespace

void tour(Driver& game, const Look& look) {
    tour_menus(game, look);
    tour_classic(game, look);
    tour_large_maze(game, look);
}

}  // namespace catmaze::test
