#pragma once

#include <deque>

#include "engine/ui/ui.hpp"

namespace engine {

/// Short messages that show for a while over any screen, one at a time, at whichever of the top and
/// the bottom hides less.
class Notices {
public:
    /// Answers what the user just did. It replaces an earlier answer.
    void say(Message message);

    /// Something that the user must not miss. It stays longer, and waits its turn.
    void warn(Message message);

    /// The user wants to get on: the notice goes, if there has been time to read it.
    void make_way();

    /// A notice keeps its place until this is called, so that it never jumps as it is read.
    void screen_changed();

    /// Returns whether the notice on show has changed.
    bool tick(const UiContext& context, const UiState& beneath);
    void draw(Canvas& canvas) const;
    IdleTime idle_time() const;

    const UiState& widgets() const { return widgets_; }

private:
    struct Notice {
        Message message;
        int ticks_left;
        bool warning;
        std::optional<bool> at_bottom;
    };

    std::deque<Notice> queue_;
    UiState widgets_;
};

}  // namespace engine
