#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"

namespace catmaze {
namespace {

int parse_level(std::string_view text) {
    const auto level = engine::parse_number<int>(text);
    if (!level || *level < 1 || *level > highest_level) {
        throw UsageError(fmt::format("--level takes a whole number from 1 to {}, not '{}'",
                                     highest_level, engine::excerpt(text)));
    }
    return *level;
}

}  // namespace

CommandResult play_command(const PlayOptions& options, Console& console) {
    Launch launch{.screen = Launch::Screen::Play, .autoplay = options.autoplay};
    if (options.cat) {
        launch.cat = parse_cat(*options.cat);
    }
    if (options.level) {
        launch.level = parse_level(*options.level);
    }
    if (options.maze.name.empty()) {
        return launch;
    }

    launch.maze = open_origin(options.maze.request(), console.progress());
    if (launch.maze->code() == nullptr && !prepare(*launch.maze, console.progress())) {
        console.note(fmt::format("catmaze: {}: {}", launch.maze->name(),
                                 engine::Error("error.no_route").what()));
        return ExitStatus::NoRoute;
    }
    return launch;
}

}  // namespace catmaze
