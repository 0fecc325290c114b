#include "game/screens/common/labels.hpp"

#include <cctype>

#include <fmt/core.h>

#include "engine/core/clock.hpp"
#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
#include "engine/platform/keyboard.hpp"

namespace catmaze {

using engine::message;
using engine::Message;

namespace {

/// The four bound keys, whatever the WASD switch says.
Message bound_move_keys_label(InputStyle style) {
    bool arrows = true;
    std::string letters;
    for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right}) {
        const Key key = style.settings.keys.key_for(action);
        arrows = arrows && key == info(action).key;
        letters += name_of(key);
    }
    if (arrows) {
        return message("key.arrows");
    }
    return letters.size() == 4 ? Message::literal(letters) : message("key.own");
}

}  // namespace

Message key_label(Key key) {
    const std::string word = fmt::format("key.{}", key == Key::Unknown ? "None" : name_of(key));
    return engine::Strings::english().table().contains(word) ? message(word)
                                                             : Message::literal(name_of(key));
}

Message key_label(InputStyle style, Action action) {
    const Key button = info(action).button;
    return key_label(
        style.by_gamepad() && button != Key::Unknown ? button : style.controls().key_for(action));
}

Message move_keys_label(InputStyle style) {
    if (style.by_touch()) {
        return message("touch.swipe");
    }
    if (style.by_gamepad()) {
        return message("key.pad_directions");
    }
    return style.settings.wasd ? Message::literal(wasd_letters()) : bound_move_keys_label(style);
}

Message player_keys_label(InputStyle style, int player) {
    if (style.by_touch()) {
        return message(player == 0 ? "touch.left_side" : "touch.right_side");
    }
    if (style.by_gamepad()) {
        return message("chase.pad", player + 1);
    }
    return player == 0 ? Message::literal(wasd_letters()) : bound_move_keys_label(style);
}

Message move_row_label(InputStyle style) {
    if (move_keys_label(style) != message("key.own")) {
        return message("play.move");
    }
    return message("play.move_keys", key_label(style, Action::Up), key_label(style, Action::Left),
                   key_label(style, Action::Down), key_label(style, Action::Right));
}

std::string wasd_letters() {
    std::string letters;
    for (const Key place : {Key::W, Key::A, Key::S, Key::D}) {
        letters += name_of(engine::key_typed_at(place));
    }
    return letters;
}

Message action_label(Action action) {
    return message(fmt::format("action.{}", info(action).name));
}

Message generator_label(const Generator& generator) {
    return message(fmt::format("generator.{}", generator.name));
}

Message form_label(const MazeForm& form) {
    return message(form.outline != nullptr ? fmt::format("outline.{}", form.outline->name)
                                           : fmt::format("shape.{}", name_of(form.shape)));
}

Message breed_label(Breed breed) {
    return message(fmt::format("dog.{}", name_of(breed)));
}

Message habit_label(Breed breed) {
    return message(fmt::format("dog.{}.habit", name_of(breed)));
}

std::string clock_text(int ticks) {
    const int seconds = ticks / engine::ticks_per_second;
    if (seconds < 3600) {
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    }
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace catmaze
