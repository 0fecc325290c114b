#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/input.hpp"
#include "engine/platform/canvas.hpp"

namespace engine {

inline constexpr Size smallest_window{360, 360};

struct WindowOptions {
    std::string program;  ///< How the desktop knows the application.
    std::string title;
    std::optional<Image> icon;
    Size size = smallest_window;
    bool software_renderer = false;
    bool fullscreen = false;
};

/// The program's one window, and the input that comes to it. It stays hidden until `show`.
class Window {
public:
    /// Throws `Error` when there is no display.
    explicit Window(const WindowOptions& options);
    ~Window();

    Canvas& canvas();
    Fonts& fonts();

    /// Returns the events that have come, sleeping for at most `patience` until there is one.
    std::vector<Event> wait_for_events(Time patience);

    void show();
    bool visible() const;
    Time frame_interval() const;

    void set_title(const std::string& title);
    std::string title() const;

    /// The size as the desktop counts it. On a dense screen the canvas has more pixels.
    Size size() const;
    /// How many of the canvas's pixels make one of the desktop's or the page's.
    double pixel_ratio() const;
    void resize(Size size);
    bool fills_screen() const;
    bool fullscreen() const;
    void set_fullscreen(bool on);

    /// Holds off the screen saver, or lets it start again.
    void keep_screen_on(bool on);

    /// `field` is in pixels of the canvas. Outside text fields there must be none, or an input
    /// method would swallow the game's keys.
    void set_typing(std::optional<Rect> field);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace engine
