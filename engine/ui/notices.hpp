#pragma once

#include <deque>

#include "engine/ui/ui.hpp"

namespace engine {

/// Short messages that show for a while at the top of any screen, one at a time, taking no input.
class Notices {
public:
    /// Answers what the user just did. It replaces an earlier answer.
    void say(Message message);

    /// Something that the user must not miss. It stays longer, and waits its turn.
    void warn(Message message);

    /// Returns whether the notice on show has changed.
    bool tick(const UiSetting& setting);
    void draw(Canvas& canvas) const;
    Rest rest() const;

    const UiState& widgets() const { return widgets_; }

private:
    struct Notice {
        Message message;
        int ticks_left;
        bool warning;
    };

    std::deque<Notice> queue_;
    UiState widgets_;
};

}  // namespace engine
