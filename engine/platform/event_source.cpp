#include "engine/platform/event_source.hpp"

#include "engine/platform/keyboard.hpp"

namespace engine {

EventSource::EventSource(SDL_Window& window, Canvas& canvas) : window_(window), canvas_(canvas) {
    SDL_StopTextInput();
}

std::vector<Event> EventSource::wait(Time patience) {
    // Looking for gamepads can be slow, so it waits until the first frame is on the screen.
    if (!gamepads_) {
        gamepads_.emplace();
    }

    const auto milliseconds =
        static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count());
    if (milliseconds > 0 && gamepads_->any()) {
        // With a gamepad attached, SDL's own wait wakes a thousand times a second.
        constexpr int gamepad_poll_milliseconds = 10;
        SDL_Delay(static_cast<Uint32>(std::min(milliseconds, gamepad_poll_milliseconds)));
    } else if (milliseconds > 0) {
        SDL_WaitEventTimeout(nullptr, milliseconds);
    }

    std::vector<Event> events;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        translate(event, events);
    }
    return events;
}

void EventSource::set_typing(bool on) {
    if (on == typing_) {
        return;
    }
    typing_ = on;
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void EventSource::translate(const SDL_Event& event, std::vector<Event>& events) {
    using Kind = PointerEvent::Kind;
    switch (event.type) {
        case SDL_KEYDOWN: {
            const KeyPress press = to_key_press(event.key.keysym);
            if (event.key.repeat == 0 && press.key != Key::Unknown) {
                events.emplace_back(press);
            }
            break;
        }
        case SDL_KEYUP:
            events.emplace_back(KeyRelease{to_key_press(event.key.keysym).place});
            break;
        case SDL_TEXTINPUT:
            events.emplace_back(TypedText{event.text.text});
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT: {
            const Owned<char, SDL_free> dropped{event.drop.file};
            if (event.type == SDL_DROPFILE) {
                events.emplace_back(DroppedFile{dropped.get()});
            }
            break;
        }
        case SDL_MOUSEMOTION:
            events.emplace_back(
                PointerEvent{Kind::Move, to_canvas(event.motion.x, event.motion.y)});
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT) {
                const Kind kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::Press : Kind::Release;
                events.emplace_back(PointerEvent{kind, to_canvas(event.button.x, event.button.y)});
            }
            break;
        case SDL_MOUSEWHEEL:
            events.emplace_back(WheelTurn{event.wheel.y});
            break;
        case SDL_WINDOWEVENT:
            translate_window_event(event.window, events);
            break;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            canvas_.textures().clear();
            events.emplace_back(Signal::Exposed);
            break;
        case SDL_QUIT:
            events.emplace_back(Signal::Quit);
            break;
        default:
            gamepads_->translate(event, events);
    }
}

void EventSource::translate_window_event(const SDL_WindowEvent& event,
                                         std::vector<Event>& events) const {
    switch (event.event) {
        case SDL_WINDOWEVENT_FOCUS_GAINED:
            // Gaining focus can wake the input method again.
            if (!typing_) {
                SDL_StopTextInput();
            }
            break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
        case SDL_WINDOWEVENT_MINIMIZED:
            events.emplace_back(Signal::FocusLost);
            break;
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_SIZE_CHANGED:
            // A drag of the window's edge sends a stream of these; one redraw answers them all.
            if (events.empty() || !std::holds_alternative<Signal>(events.back()) ||
                std::get<Signal>(events.back()) != Signal::Exposed) {
                events.emplace_back(Signal::Exposed);
            }
            break;
        default:
            break;
    }
}

Point EventSource::to_canvas(int x, int y) const {
    Size window;
    SDL_GetWindowSize(&window_, &window.width, &window.height);
    const Size canvas = canvas_.size();
    return {x * canvas.width / window.width, y * canvas.height / window.height};
}

}  // namespace engine
