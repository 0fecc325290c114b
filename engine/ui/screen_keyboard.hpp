#pragma once

#include "engine/ui/ui.hpp"

namespace engine {

/// Keys to tap, for a touch screen whose system has none to offer. They come up when a finger taps
/// a text field.
class ScreenKeyboard {
public:
    /// Call once a tick, with the field that has the focus. Returns the input, with any tap on a
    /// key turned into what that key types.
    Input filter(Input input, const UiContext& context, std::optional<Rect> field);

    const UiState& widgets() const { return widgets_; }

private:
    void lay_out(Ui& ui, Box panel, Input& typed);

    UiState widgets_;
    bool shown_ = false;
};

}  // namespace engine
