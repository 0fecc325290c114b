#pragma once

#include "engine/core/input.hpp"
#include "engine/platform/window.hpp"

namespace engine {

/// What the main loop runs.
class App {
public:
    App() = default;
    virtual ~App() = default;
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Returns whether it looks different in a way that `idle_time` did not foretell.
    virtual bool tick(const Input& input) = 0;
    virtual void draw(Canvas& canvas, double between_ticks) const = 0;
    virtual IdleTime idle_time() const = 0;
    virtual bool finished() const = 0;
};

/// Decides when to tick, draw and sleep. It is told the time, so tests can run it at any speed.
class Loop {
public:
    explicit Loop(App& app) : app_(app) {}

    void post(const Event& event, Time at) { input_.post(event, at); }

    /// Runs the ticks that have fallen due.
    void advance(Time now);

    bool needs_frame() const { return changed_ || app_.idle_time() == IdleTime::none(); }
    void draw(Canvas& canvas, Time now);

    /// When the next tick that matters falls due.
    Time next_tick() const;

private:
    App& app_;
    FixedClock clock_;
    InputQueue input_;
    bool changed_ = true;
    bool settling_ = false;  ///< One more tick lets the widgets show what input has just done.
};

/// Runs an app in a window, in real time.
class WindowLoop {
public:
    /// Shows the window, with the app's first frame in it.
    WindowLoop(Window& window, App& app);

    /// Waits for input or the next tick, runs the ticks that are due, and draws if need be.
    void frame();

private:
    Time now() const;
    bool wants_to_draw() const;
    void draw_if_due();

    Window& window_;
    App& app_;
    Loop loop_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    Time next_frame_{};
};

}  // namespace engine
