#pragma once

#include <optional>
#include <vector>

#include "engine/core/input.hpp"
#include "engine/platform/canvas.hpp"
#include "engine/platform/gamepads.hpp"

namespace engine {

/// Turns SDL's events into the engine's.
class EventSource {
public:
    EventSource(SDL_Window& window, Canvas& canvas);

    std::vector<Event> wait(Time patience);
    void set_typing(bool on);

private:
    void translate(const SDL_Event& event, std::vector<Event>& events);
    void translate_window_event(const SDL_WindowEvent& event, std::vector<Event>& events) const;
    Point to_canvas(int x, int y) const;

    SDL_Window& window_;
    Canvas& canvas_;
    std::optional<Gamepads> gamepads_;
    bool typing_ = false;
};

}  // namespace engine
