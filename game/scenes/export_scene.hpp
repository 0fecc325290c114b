#pragma once

#include "game/files/writing/write_maze.hpp"
#include "game/scenes/shell.hpp"

namespace catmaze {

/// Writes a maze to the player's folder of mazes, in the format chosen.
class ExportScene final : public Scene {
public:
    /// `stem` begins the file's name.
    ExportScene(Shell& shell, std::shared_ptr<const Maze> maze, std::string stem)
        : shell_(shell), maze_(std::move(maze)), stem_(std::move(stem)) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("export.title")); }

private:
    Transition write(const MazeFormat& format);

    Shell& shell_;
    std::shared_ptr<const Maze> maze_;
    std::string stem_;
};

}  // namespace catmaze
