#pragma once

#include <string>

#include "game/cli/console.hpp"

namespace catmaze {

/// Where `-o` sends a maze. Making one checks the name, so that a mistake is found before the work.
class MazeOutput {
public:
    /// An empty path is standard output.
    explicit MazeOutput(std::string path);

    void write(const Maze& maze, Console& console) const;

private:
    std::string path_;
};

}  // namespace catmaze
