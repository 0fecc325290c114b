#include "engine/platform/gamepads.hpp"

namespace engine {
namespace {

// A stick or trigger takes hold at the first and lets go at the second, so that it never flutters.
constexpr double press_at = 0.55;
constexpr double release_at = 0.35;

Key key_of_button(Uint8 button) {
    static const std::map<int, Key> keys{
        {SDL_CONTROLLER_BUTTON_A, Key::PadA},
        {SDL_CONTROLLER_BUTTON_B, Key::PadB},
        {SDL_CONTROLLER_BUTTON_X, Key::PadX},
        {SDL_CONTROLLER_BUTTON_Y, Key::PadY},
        {SDL_CONTROLLER_BUTTON_BACK, Key::PadBack},
        {SDL_CONTROLLER_BUTTON_START, Key::PadStart},
        {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::PadLeftStick},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Key::PadRightStick},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Key::PadLeftBumper},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::PadRightBumper},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::PadUp},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::PadDown},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::PadLeft},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::PadRight},
    };
    const auto found = keys.find(button);
    return found == keys.end() ? Key::Unknown : found->second;
}

/// The one direction in which a stick leans. It favours the direction that it already had.
std::optional<Key> key_of_stick(Vec2 stick, std::optional<Key> before) {
    constexpr double loyalty = press_at - release_at;
    std::optional<Key> best;
    double best_lean = press_at;
    for (const Key key : {Key::PadRight, Key::PadDown, Key::PadLeft, Key::PadUp}) {
        const Point along = offset(arrow_direction(key).value());
        const double lean = stick.x * along.x + stick.y * along.y + (key == before ? loyalty : 0);
        if (lean > best_lean) {
            best = key;
            best_lean = lean;
        }
    }
    return best;
}

Event pad_event(int pad, Key key, bool down) {
    if (down) {
        return KeyPress{.key = key, .pad = pad};
    }
    return KeyRelease{key, pad};
}

}  // namespace

void Gamepads::translate(const SDL_Event& event, std::vector<Event>& events) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            add(event.cdevice.which, events);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            // Unlike "added", this event carries the instance's id.
            if (pads_.erase(event.cdevice.which) > 0) {
                events.emplace_back(Signal::GamepadRemoved);
            }
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto pad = pads_.find(event.cbutton.which); pad != pads_.end()) {
                const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
                events.push_back(
                    pad_event(pad->second.number, key_of_button(event.cbutton.button), down));
            }
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (const auto pad = pads_.find(event.caxis.which); pad != pads_.end()) {
                move_axis(pad->second, event.caxis, events);
            }
            break;
        default:
            break;
    }
}

void Gamepads::add(int device, std::vector<Event>& events) {
    Pad pad;
    while (std::ranges::any_of(
        pads_, [&pad](const auto& other) { return other.second.number == pad.number; })) {
        ++pad.number;
    }
    pad.handle.reset(SDL_GameControllerOpen(device));
    if (pad.handle &&
        pads_.try_emplace(SDL_JoystickGetDeviceInstanceID(device), std::move(pad)).second) {
        events.emplace_back(Signal::GamepadAdded);
    }
}

void Gamepads::move_axis(Pad& pad, const SDL_ControllerAxisEvent& axis,
                         std::vector<Event>& events) {
    const double value = axis.value / static_cast<double>(SDL_JOYSTICK_AXIS_MAX);
    if (axis.axis == SDL_CONTROLLER_AXIS_LEFTX || axis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        (axis.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad.stick.x : pad.stick.y) = value;
        events.emplace_back(StickMove{pad.stick});
        const std::optional<Key> key = key_of_stick(pad.stick, pad.stick_key);
        if (key != pad.stick_key && pad.stick_key) {
            events.push_back(pad_event(pad.number, *pad.stick_key, false));
        }
        if (key != pad.stick_key && key) {
            events.push_back(pad_event(pad.number, *key, true));
        }
        pad.stick_key = key;
    } else if (axis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const bool left = axis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        const Key key = left ? Key::PadLeftTrigger : Key::PadRightTrigger;
        if (value > press_at && pad.pulled_triggers.insert(key).second) {
            events.push_back(pad_event(pad.number, key, true));
        } else if (value < release_at && pad.pulled_triggers.erase(key) > 0) {
            events.push_back(pad_event(pad.number, key, false));
        }
    }
}

}  // namespace engine
