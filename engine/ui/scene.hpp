#pragma once

#include <memory>
#include <utility>

#include "engine/ui/ui.hpp"

namespace engine {

class Scene;

/// What happens after a scene's tick.
struct Transition {
    enum class Kind { Stay, Push, Pop, Replace, Reset, Quit };

    Kind kind = Kind::Stay;
    std::unique_ptr<Scene> scene;

    bool stays() const { return kind == Kind::Stay; }

    /// For a dialog that gives way to the scene it opens: turns a push into a replacement.
    Transition instead() && {
        return {kind == Kind::Push ? Kind::Replace : kind, std::move(scene)};
    }

    static Transition stay();
    static Transition pop();
    static Transition quit();

    template <class Next, class... Arguments>
    static Transition push(Arguments&&... arguments) {
        return {Kind::Push, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
    }

    /// Takes the place of the top scene.
    template <class Next, class... Arguments>
    static Transition replace(Arguments&&... arguments) {
        return {Kind::Replace, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
    }

    /// Takes the place of every scene.
    template <class Next, class... Arguments>
    static Transition reset(Arguments&&... arguments) {
        return {Kind::Reset, std::make_unique<Next>(std::forward<Arguments>(arguments)...)};
    }
};

/// One screen or dialog. A scene counts ticks and never reads a clock.
class Scene {
public:
    Scene() = default;
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// Advances by one tick. Only the top scene is updated.
    virtual Transition update(const Input& /*input*/) { return Transition::stay(); }

    /// Places the widgets, after `update`. A scene that shows under a dialog gets no input here.
    virtual Transition lay_out(Ui& ui) = 0;

    /// Draw under and over the widgets. `between_ticks` runs from 0 to 1.
    virtual void draw_below(Canvas& /*canvas*/, double /*between_ticks*/) const {}
    virtual void draw_above(Canvas& /*canvas*/, double /*between_ticks*/) const {}

    /// How long the scene will look the same if it is left alone.
    virtual Rest rest() const { return Rest::until_input(); }

    /// Whether the screen beneath shows through.
    virtual bool is_dialog() const { return false; }

    virtual Message window_title() const = 0;

    /// The last call before the scene is removed, or the program ends.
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
