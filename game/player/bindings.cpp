#include "game/player/bindings.hpp"

#include "engine/core/choices.hpp"

namespace catmaze {
namespace {

/// In the order of `Direction`.
constexpr std::array wasd_places{Key::D, Key::S, Key::A, Key::W};

std::optional<Action> action_at(std::optional<std::size_t> index) {
    return index ? std::optional{static_cast<Action>(*index)} : std::nullopt;
}

}  // namespace

Bindings::Bindings() {
    std::ranges::transform(all_actions, keys_.begin(), &ActionInfo::key);
}

std::optional<Action> Bindings::action_of(Key key) const {
    return action_at(engine::index_in(keys_, key));
}

std::optional<Action> Bindings::bind(Action action, Key key) {
    const std::optional<Action> rival = action_of(key);
    if (rival) {
        keys_[static_cast<std::size_t>(*rival)] = key_for(action);
    }
    keys_[static_cast<std::size_t>(action)] = key;
    return rival == action ? std::nullopt : rival;
}

bool Bindings::is_reserved(Key key) {
    constexpr std::array reserved{Key::Unknown, Key::Escape, Key::Enter, Key::Tab,
                                  Key::F1,      Key::F11,    Key::F12};
    return is_gamepad(key) || std::ranges::count(reserved, key) > 0;
}

std::optional<Action> Controls::action_for(const engine::KeyPress& press) const {
    if (press.control) {
        return press.key == Key::Z ? std::optional{Action::Undo} : std::nullopt;
    }
    if (wasd_ && wasd_move(press.place)) {
        return wasd_move(press.place);
    }
    if (press.key == spare_autoplay_key_) {
        return Action::Autoplay;
    }
    for (const ActionInfo& row : all_actions) {
        if (press.key == key_for(row.action) || press.key == row.button) {
            return row.action == Action::NewMaze ? space_action_ : row.action;
        }
    }
    const bool is_keypad_digit = press.key != press.place && engine::arrow_direction(press.place);
    return is_keypad_digit ? action_for({press.place}) : std::nullopt;
}

Key Controls::key_for(Action action) const {
    const Key bound = bindings_.key_for(action);
    if (!taken_by_wasd(bound)) {
        return bound;
    }
    if (action == Action::Autoplay) {
        return spare_autoplay_key_;
    }
    // On AZERTY, Z is one of the four. Undo then goes to the key in Z's US place, if that is free.
    const Key substitute = layout_(bound);
    return taken_by_wasd(substitute) || bindings_.action_of(substitute) ? Key::Unknown : substitute;
}

std::optional<Action> Controls::wasd_move(Key place) {
    return action_at(engine::index_in(wasd_places, place));
}

bool Controls::taken_by_wasd(Key key) const {
    return wasd_ &&
           std::ranges::any_of(wasd_places, [&](Key place) { return layout_(place) == key; });
}

}  // namespace catmaze
