#pragma once

#include "game/app/app_services.hpp"
#include "game/maze/editing/maze_editor.hpp"

namespace catmaze {

/// The Lab's brushes: a row for the tiles, and a row for Adventure's pieces.
class ToolBox {
public:
    static constexpr const char* first_id = "edit.wall";

    /// Empty while dragging scrolls instead.
    const std::optional<Tool>& tool() const { return tool_; }

    /// How to paint; or what the chosen piece does, since its button has no room for words.
    Message guide(const AppServices& app) const;

    /// The digits, and a gamepad's X.
    void take_keys(Ui& ui);

    /// Both return true when one of their buttons is pressed.
    bool show_brushes(Ui& ui, Column& column, const DressedCat& cat);
    bool show_pieces(Ui& ui, Column& column, AppServices& app, MazeEditor& editor);

private:
    std::optional<Tool> tool_ = Brush::Wall;
};

}  // namespace catmaze
