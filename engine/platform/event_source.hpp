#pragma once

#include <optional>
#include <vector>

#include "engine/core/input.hpp"
#include "engine/platform/canvas.hpp"
#include "engine/platform/gamepads.hpp"

namespace engine {

/// Adds an event that SDL itself would not report, after those that it has.
void post_event(Event event);

/// Turns SDL's events into the engine's.
class EventSource {
public:
    EventSource(SDL_Window& window, Canvas& canvas, Fonts& fonts);

    std::vector<Event> wait(Time patience);
    void set_typing(std::optional<Rect> field);

private:
    void translate(const SDL_Event& event, std::vector<Event>& events);
    void translate_window_event(const SDL_WindowEvent& event, std::vector<Event>& events) const;
    void translate_finger(const SDL_TouchFingerEvent& event, std::vector<Event>& events) const;
    void take_posted(Event event, std::vector<Event>& events);
    Size window_size() const;
    Point to_canvas(int x, int y) const;

    SDL_Window& window_;
    Canvas& canvas_;
    Fonts& fonts_;
    std::optional<Gamepads> gamepads_;
    std::optional<Rect> field_;
};

}  // namespace engine
