#include "engine/ui/scene_stack.hpp"

namespace engine {

void SceneStack::apply(Transition transition) {
    using Kind = Transition::Kind;
    if (transition.kind == Kind::Pop || transition.kind == Kind::Replace) {
        remove_top();
    }
    while ((transition.kind == Kind::Reset || transition.kind == Kind::Quit) && !empty()) {
        remove_top();
    }
    if (transition.scene) {
        layers_.push_back({std::move(transition.scene), {}});
    }
}

bool SceneStack::tick(const Input& unfiltered, const UiSetting& setting) {
    const Input input = clicks_.filter(unfiltered);
    Layer& layer = layers_.back();
    const DisplayList before = layer.widgets.display;

    activated_ = false;
    Transition next = layer.scene->update(input);
    if (next.stays()) {
        next = lay_out(layer, input, setting);
        activated_ = layer.widgets.activated;
    }
    const bool changed = !next.stays() || layer.widgets.display != before;
    if (!next.stays()) {
        clicks_.screen_changed(input);
    }
    apply(std::move(next));
    return changed;
}

void SceneStack::refresh(const UiSetting& setting) {
    if (const auto below = backdrop()) {
        lay_out(layers_[*below], Input{}, setting);
    }
    if (!empty() && layers_.back().widgets.display.empty()) {
        lay_out(layers_.back(), Input{}, setting);
    }
}

void SceneStack::draw(Canvas& canvas, double between_ticks) const {
    const auto draw_layer = [&canvas](const Layer& layer, double between) {
        layer.scene->draw_below(canvas, between);
        engine::draw(canvas, layer.widgets.display);
        layer.scene->draw_above(canvas, between);
    };
    if (const auto below = backdrop()) {
        draw_layer(layers_[*below], 0);
    }
    draw_layer(layers_.back(), between_ticks);
}

Rest SceneStack::rest() const {
    return top_widgets().animating ? Rest::none() : top().rest();
}

Transition SceneStack::lay_out(Layer& layer, const Input& input, const UiSetting& setting) {
    Ui ui(setting, layer.widgets, input);
    Transition next = layer.scene->lay_out(ui);
    ui.finish();
    return next;
}

std::optional<std::size_t> SceneStack::backdrop() const {
    if (empty() || !top().is_dialog()) {
        return std::nullopt;
    }
    for (std::size_t index = layers_.size() - 1; index > 0; --index) {
        if (!layers_[index - 1].scene->is_dialog()) {
            return index - 1;
        }
    }
    return std::nullopt;
}

void SceneStack::remove_top() {
    layers_.back().scene->leave();
    layers_.pop_back();
    if (!empty()) {
        // The window or the language may have changed while it was covered.
        layers_.back().widgets.display.clear();
    }
}

}  // namespace engine
