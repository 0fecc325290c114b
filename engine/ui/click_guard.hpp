#pragma once

#include <limits>

#include "engine/core/input.hpp"

namespace engine {

/// Keeps a click that was meant for one screen from landing on the next: the second half of a
/// double click, or one more eager click on a game that has just ended.
class ClickGuard {
public:
    /// Call once a tick. Returns the input without any such click.
    Input filter(Input input);

    /// `input` is that of the tick on which the screen changed.
    void screen_changed(const Input& input, bool by_a_control);

private:
    Point last_click_;
    int ticks_since_click_ = std::numeric_limits<int>::max() / 2;
    int ticks_on_guard_ = 0;
    bool was_surprised_ = false;
};

}  // namespace engine
