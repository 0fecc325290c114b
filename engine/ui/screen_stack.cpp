#include "engine/ui/screen_stack.hpp"

namespace engine {

void ScreenStack::apply(Transition transition) {
    using Kind = Transition::Kind;
    if (transition.kind == Kind::Pop || transition.kind == Kind::Replace) {
        remove_top();
    }
    while ((transition.kind == Kind::Reset || transition.kind == Kind::Quit) && !empty()) {
        remove_top();
    }
    if (transition.screen) {
        layers_.push_back({std::move(transition.screen), {}});
    }
}

bool ScreenStack::tick(const Input& unfiltered, const UiContext& context) {
    const Input input = clicks_.filter(unfiltered);
    Layer& layer = layers_.back();
    const DisplayList before = layer.widgets.display;

    activated_ = false;
    Transition next = layer.screen->update(input);
    if (next.stays()) {
        next = lay_out(layer, input, context);
        activated_ = layer.widgets.activated;
    }
    const bool changed = !next.stays() || layer.widgets.display != before;
    if (!next.stays()) {
        clicks_.screen_changed(input);
    }
    apply(std::move(next));
    return changed;
}

void ScreenStack::refresh(const UiContext& context) {
    if (const auto below = backdrop()) {
        lay_out(layers_[*below], Input{}, context);
    }
    if (!empty() && layers_.back().widgets.display.empty()) {
        lay_out(layers_.back(), Input{}, context);
    }
}

void ScreenStack::draw(Canvas& canvas, double between_ticks) const {
    const auto draw_layer = [&canvas](const Layer& layer, double between) {
        layer.screen->draw_below(canvas, between);
        engine::draw(canvas, layer.widgets.display);
        layer.screen->draw_above(canvas, between);
    };
    if (const auto below = backdrop()) {
        draw_layer(layers_[*below], 0);
    }
    draw_layer(layers_.back(), between_ticks);
}

IdleTime ScreenStack::idle_time() const {
    return top_widgets().animating ? IdleTime::none() : top().idle_time();
}

Transition ScreenStack::lay_out(Layer& layer, const Input& input, const UiContext& context) {
    Ui ui(context, layer.widgets, input);
    Transition next = layer.screen->lay_out(ui);
    ui.finish();
    return next;
}

std::optional<std::size_t> ScreenStack::backdrop() const {
    if (empty() || !top().is_dialog()) {
        return std::nullopt;
    }
    for (std::size_t index = layers_.size() - 1; index > 0; --index) {
        if (!layers_[index - 1].screen->is_dialog()) {
            return index - 1;
        }
    }
    return std::nullopt;
}

void ScreenStack::remove_top() {
    layers_.back().screen->leave();
    layers_.pop_back();
    if (!empty()) {
        // The window or the language may have changed while it was covered.
        layers_.back().widgets.display.clear();
    }
}

}  // namespace engine
