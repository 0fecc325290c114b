#include "game/player/bindings.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

Key qwerty(Key place) {
    return place;
}

Key azerty(Key place) {
    const std::map<Key, Key> moved{
        {Key::Q, Key::A}, {Key::A, Key::Q}, {Key::W, Key::Z}, {Key::Z, Key::W}};
    return moved.contains(place) ? moved.at(place) : place;
}

TEST(Controls, WasdTakesAAndLeavesAutoplayOnTab) {
    EXPECT_EQ(Controls({}, false, qwerty).action_for({Key::A}), Action::Autoplay);
    const Controls wasd({}, true, qwerty);
    EXPECT_EQ(wasd.action_for({Key::A}), Action::Left);
    EXPECT_EQ(wasd.action_for({Key::Left}), Action::Left);
    EXPECT_EQ(wasd.action_for({Key::Tab}), Action::Autoplay);
    EXPECT_EQ(wasd.key_for(Action::Autoplay), Key::Tab);
}

TEST(Controls, OnAzertyEveryActionKeepsAKey) {
    const Controls wasd({}, true, azerty);
    EXPECT_EQ(wasd.action_for({.key = Key::Z, .place = Key::W}), Action::Up);
    EXPECT_EQ(wasd.key_for(Action::Undo), Key::W);
    for (const ActionInfo& row : all_actions) {
        const Key key = wasd.key_for(row.action);
        EXPECT_EQ(wasd.action_for({.key = key, .place = azerty(key)}), row.action) << row.name;
    }
}

TEST(Bindings, AClashSwapsTheTwoKeys) {
    Bindings bindings;
    EXPECT_EQ(bindings.bind(Action::Route, Key::H), std::nullopt);
    EXPECT_EQ(bindings.bind(Action::Route, Key::Z), Action::Undo);
    EXPECT_EQ(bindings.key_for(Action::Undo), Key::H);
}

}  // namespace
}  // namespace catmaze::test
