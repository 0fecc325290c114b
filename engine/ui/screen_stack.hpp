#pragma once

#include <memory>
#include <vector>

#include "engine/ui/click_guard.hpp"
#include "engine/ui/screen.hpp"

namespace engine {

/// The open screens. The top one has the input; when it is a dialog, the nearest full screen
/// beneath it is drawn too.
class ScreenStack {
public:
    void apply(Transition transition);

    /// Returns whether any widget looks different afterwards.
    bool tick(const Input& unfiltered, const UiContext& context);

    /// Lays the screens out without advancing them, for when something outside them has changed.
    void refresh(const UiContext& context);

    void draw(Canvas& canvas, double between_ticks) const;
    IdleTime idle_time() const;

    bool empty() const { return layers_.empty(); }
    const Screen& top() const { return *layers_.back().screen; }
    const UiState& top_widgets() const { return layers_.back().widgets; }

    /// Whether the last tick pressed a button or changed a control.
    bool activated() const { return activated_; }

private:
    struct Layer {
        std::unique_ptr<Screen> screen;
        UiState widgets;
    };

    static Transition lay_out(Layer& layer, const Input& input, const UiContext& context);

    /// The index of the screen that shows under the top dialog, if there is one.
    std::optional<std::size_t> backdrop() const;
    void remove_top();

    std::vector<Layer> layers_;
    ClickGuard clicks_;
    bool activated_ = false;
};

}  // namespace engine
