#pragma once

#include <optional>
#include <string>

#include "game/app/destination.hpp"

namespace catmaze {

/// A request from the command line to open the window.
struct Launch {
    std::optional<Destination> destination;  ///< It opens over the title screen.
    std::optional<Cat> cat;

    // These last for one run of the program, and are not saved.
    std::string language;
    bool software_renderer = false;
    bool fullscreen = false;
    bool mute = false;
};

}  // namespace catmaze
