#include "engine/core/input.hpp"

namespace engine {

std::optional<KeyPress> Input::press_or_repeat() const {
    constexpr int first_repeat = 24;
    constexpr int repeat_every = 4;
    if (press || held.empty()) {
        return press;
    }
    const HeldKey& newest = held.back();
    if (newest.ticks >= first_repeat && newest.ticks % repeat_every == 0) {
        return newest.press;
    }
    return std::nullopt;
}

bool Input::has_action() const {
    return press || signal || pointer.pressed || pointer.released || wheel != 0 || !text.empty() ||
           !dropped_file.empty();
}

void InputQueue::post(Event event, Time at) {
    waiting_.push_back({std::move(event), at});
}

const Input& InputQueue::take(Time now) {
    begin_tick();
    while (!waiting_.empty() && waiting_.front().at <= now && !must_wait(waiting_.front().event)) {
        std::visit([this](const auto& event) { apply(event); }, waiting_.front().event);
        waiting_.pop_front();
    }
    return input_;
}

bool InputQueue::busy() const {
    return !waiting_.empty() || !input_.held.empty() || input_.pointer.down;
}

void InputQueue::begin_tick() {
    input_ = Input{
        .held = std::move(input_.held),
        .pointer = {.position = input_.pointer.position, .down = input_.pointer.down},
    };
    for (HeldKey& key : input_.held) {
        ++key.ticks;
    }
}

bool InputQueue::must_wait(const Event& event) const {
    // Turns of the wheel add up, or a fast spin would go on scrolling after the hand stops.
    const bool more_wheel = std::holds_alternative<WheelTurn>(event) && input_.wheel != 0;
    return input_.has_action() && !std::holds_alternative<KeyRelease>(event) && !more_wheel;
}

void InputQueue::apply(const KeyPress& press) {
    apply(KeyRelease{press.place, press.pad});
    input_.press = press;
    input_.held.push_back({press});
}

void InputQueue::apply(const KeyRelease& release) {
    std::erase_if(input_.held, [&](const HeldKey& key) {
        return key.press.place == release.place && key.press.pad == release.pad;
    });
}

void InputQueue::apply(const PointerEvent& event) {
    Pointer& pointer = input_.pointer;
    pointer.moved = pointer.moved || pointer.position != event.position;
    pointer.position = event.position;
    if (event.kind != PointerEvent::Kind::Move) {
        pointer.down = event.kind == PointerEvent::Kind::Press;
        pointer.pressed = pointer.down;
        pointer.released = !pointer.down;
    }
}

void InputQueue::apply(const WheelTurn& turn) {
    input_.wheel += turn.notches;
}

void InputQueue::apply(const TypedText& typed) {
    input_.text = typed.text;
}

void InputQueue::apply(const DroppedFile& file) {
    input_.dropped_file = file.path;
}

void InputQueue::apply(Signal signal) {
    input_.signal = signal;
    // The releases would go to another window, or never be sent.
    if (signal == Signal::FocusLost || signal == Signal::GamepadRemoved) {
        input_.held.clear();
        input_.pointer.down = false;
    }
}

}  // namespace engine
