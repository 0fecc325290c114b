#pragma once

#include "game/app/screen.hpp"
#include "game/files/writing/write_maze.hpp"

namespace catmaze {

/// Writes a maze to the player's folder of exports, in the format chosen.
class ExportScreen final : public DialogScreen {
public:
    /// `on_route_shown` is called when a file is to give the route away.
    ExportScreen(AppServices& app, NamedMaze maze, std::function<void()> on_route_shown = {})
        : DialogScreen("export.title"),
          app_(app),
          maze_(std::move(maze)),
          on_route_shown_(std::move(on_route_shown)) {}

    Transition lay_out(Ui& ui) override;

private:
    /// Says first what the format would drop.
    Transition ask_or_export(const MazeFormat& format);
    Transition export_as(const MazeFormat& format);

    AppServices& app_;
    NamedMaze maze_;
    std::function<void()> on_route_shown_;
    bool with_route_ = false;
};

}  // namespace catmaze
