#pragma once

#include <memory>
#include <vector>

#include "engine/ui/click_guard.hpp"
#include "engine/ui/scene.hpp"

namespace engine {

/// The open scenes. The top one has the input; when it is a dialog, the nearest full screen
/// beneath it is drawn too.
class SceneStack {
public:
    void apply(Transition transition);

    /// Returns whether any widget looks different afterwards.
    bool tick(const Input& unfiltered, const UiSetting& setting);

    /// Lays the scenes out without advancing them, for when something outside them has changed.
    void refresh(const UiSetting& setting);

    void draw(Canvas& canvas, double between_ticks) const;
    Rest rest() const;

    bool empty() const { return layers_.empty(); }
    const Scene& top() const { return *layers_.back().scene; }
    const UiState& top_widgets() const { return layers_.back().widgets; }

    /// Whether the last tick pressed a button or changed a control.
    bool activated() const { return activated_; }

private:
    struct Layer {
        std::unique_ptr<Scene> scene;
        UiState widgets;
    };

    static Transition lay_out(Layer& layer, const Input& input, const UiSetting& setting);

    /// The index of the screen that shows under the top dialog, if there is one.
    std::optional<std::size_t> backdrop() const;
    void remove_top();

    std::vector<Layer> layers_;
    ClickGuard clicks_;
    bool activated_ = false;
};

}  // namespace engine
