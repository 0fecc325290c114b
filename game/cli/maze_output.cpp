#include "game/cli/maze_output.hpp"

#include <fmt/core.h>

#include "game/files/output_file.hpp"

namespace catmaze {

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
