#pragma once

#include <optional>
#include <string>

#include "game/rules/run/any_replay.hpp"

namespace catmaze {

/// A request from the command line to open the window.
struct Launch {
    enum class Screen { Title, Play, Lab, Replay };

    Screen screen = Screen::Title;
    std::optional<MazeSource> maze;  ///< Without one, Play is the Classic game.
    std::optional<int> level;
    AnyReplay replay;
    ChaseStyle chase_style;
    std::optional<Cat> cat;
    bool autoplay = false;

    // These last for one run of the program, and are not saved.
    std::string language;
    bool software_renderer = false;
    bool fullscreen = false;
    bool mute = false;
};

}  // namespace catmaze
