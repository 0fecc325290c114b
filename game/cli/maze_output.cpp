#include "game/cli/maze_output.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/platform/files.hpp"

namespace catmaze {

std::string extension_of(const std::string& path) {
    return engine::to_lower(engine::to_utf8(engine::path_from_utf8(path).extension()));
}

MazeOutput::MazeOutput(std::string path) : path_(std::move(path)) {
    const std::string extension = extension_of(path_);
    if (!extension.empty() && extension != ".txt") {
        throw UsageError(fmt::format("-o cannot write '{}' files; use .txt", extension));
    }
}

void MazeOutput::write(const Maze& maze, Console& console) const {
    console.write_to(path_, [&maze](const Sink& sink) { write_native(maze, sink); });
}

}  // namespace catmaze
