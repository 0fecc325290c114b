#include "engine/platform/event_source.hpp"

#include <utility>

#include "engine/platform/keyboard.hpp"
#include "engine/platform/system/host.hpp"

namespace engine {

void post_event(Event event) {
    auto owned = std::make_unique<Event>(std::move(event));
    SDL_Event carrier{.user = {.type = SDL_USEREVENT, .data1 = owned.get()}};
    if (SDL_PushEvent(&carrier) == 1) {
        std::ignore = owned.release();
    }
}

EventSource::EventSource(SDL_Window& window, Canvas& canvas, Fonts& fonts)
    : window_(window), canvas_(canvas), fonts_(fonts) {
    SDL_StopTextInput();
}

std::vector<Event> EventSource::wait(Time patience) {
    // Looking for gamepads can be slow, so it waits until the first frame is on the screen.
    if (!gamepads_) {
        gamepads_.emplace();
    }

    sleep_until_input(patience, gamepads_->any());

    std::vector<Event> events;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        translate(event, events);
    }
    return events;
}

void EventSource::set_typing(std::optional<Rect> field) {
    if (field) {
        const double scale = static_cast<double>(window_size().width) / canvas_.size().width;
        const auto scaled = [scale](int pixels) { return round_to_int(pixels * scale); };
        field =
            Rect{scaled(field->x), scaled(field->y), scaled(field->width), scaled(field->height)};
    }
    if (std::exchange(field_, field) != field) {
        set_text_field(field);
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
        case SDL_TEXTEDITING:
            events.emplace_back(UnfinishedText{event.edit.text});
            break;
        case SDL_TEXTEDITING_EXT:
            events.emplace_back(UnfinishedText{Owned<char, SDL_free>{event.editExt.text}.get()});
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
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            translate_finger(event.tfinger, events);
            break;
        case SDL_USEREVENT:
            take_posted(*std::unique_ptr<Event>(static_cast<Event*>(event.user.data1)), events);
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
            if (!field_) {
                SDL_StopTextInput();
            }
            break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN:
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

void EventSource::translate_finger(const SDL_TouchFingerEvent& event,
                                   std::vector<Event>& events) const {
    // A laptop's touchpad reports fingers too, but they are not on the picture.
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    using Kind = PointerEvent::Kind;
    const Kind lift_or_move = event.type == SDL_FINGERUP ? Kind::Release : Kind::Move;
    const Vec2 canvas = to_vec2({canvas_.size().width, canvas_.size().height});
    events.emplace_back(
        FingerEvent{event.type == SDL_FINGERDOWN ? Kind::Press : lift_or_move,
                    event.fingerId,
                    {round_to_int(event.x * canvas.x), round_to_int(event.y * canvas.y)}});
}

void EventSource::take_posted(Event event, std::vector<Event>& events) {
    if (const auto* const signal = std::get_if<Signal>(&event);
        signal != nullptr && *signal == Signal::RedrawAll) {
        // A font that has just arrived may have the glyphs that were missing.
        fonts_.reload();
        canvas_.textures().clear();
    }
    events.push_back(std::move(event));
}

Size EventSource::window_size() const {
    Size size;
    SDL_GetWindowSize(&window_, &size.width, &size.height);
    return size;
}

Point EventSource::to_canvas(int x, int y) const {
    const Size window = window_size();
    const Size canvas = canvas_.size();
    return {x * canvas.width / window.width, y * canvas.height / window.height};
}

}  // namespace engine
