#pragma once

#include <memory>
#include <utility>

#include "engine/ui/ui.hpp"

namespace engine {

class Screen;

/// What happens after a screen's tick.
struct Transition {
    enum class Kind { Stay, Push, Pop, Replace, Reset, Quit };

    Kind kind = Kind::Stay;
    std::unique_ptr<Screen> screen;

    bool stays() const { return kind == Kind::Stay; }

    /// For a dialog that gives way to the screen it opens: turns a push into a replacement.
    Transition instead() && {
        return {kind == Kind::Push ? Kind::Replace : kind, std::move(screen)};
    }

    static Transition stay();
    static Transition pop();
    static Transition quit();

    template <class Next, class... Arguments>
    static Transition push(Arguments&&... arguments) {
        return {Kind::Push, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
    }

    /// Takes the place of the top screen.
    template <class Next, class... Arguments>
    static Transition replace(Arguments&&... arguments) {
        return {Kind::Replace, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
    }

    /// Takes the place of every screen.
    template <class Next, class... Arguments>
    static Transition reset(Arguments&&... arguments) {
        return {Kind::Reset, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
    }
};

/// One screen or dialog. A screen counts ticks and never reads a clock.
class Screen {
public:
    Screen() = default;
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Advances by one tick. Only the top screen is updated.
    virtual Transition update(const Input& /*input*/) { return Transition::stay(); }

    /// Places the widgets, after `update`. A screen that shows under a dialog gets no input here.
    virtual Transition lay_out(Ui& ui) = 0;

    /// Draw under and over the widgets. `between_ticks` runs from 0 to 1.
    virtual void draw_below(Canvas& /*canvas*/, double /*between_ticks*/) const {}
    virtual void draw_above(Canvas& /*canvas*/, double /*between_ticks*/) const {}

    /// How long the screen will look the same if it is left alone.
    virtual IdleTime idle_time() const { return IdleTime::until_input(); }

    /// Whether the screen beneath shows through.
    virtual bool is_dialog() const { return false; }

    virtual Message window_title() const = 0;

    /// The last call before the screen is removed, or the program ends.
    virtual void leave() {}
};

inline Transition Transition::stay() {
    return {};
}

inline Transition Transition::pop() {
    return {Kind::Pop, nullptr};
}

inline Transition Transition::quit() {
    return {Kind::Quit, nullptr};
}

}  // namespace engine
