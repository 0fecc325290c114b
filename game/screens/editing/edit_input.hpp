#pragma once

#include "game/screens/boards/twin_boards.hpp"
#include "game/screens/editing/tool_box.hpp"

namespace catmaze {

/// Undo, redo, and a gamepad's way between the board and the tools.
void take_editing_shortcuts(Ui& ui, MazeEditor& editor, const char* first_tool);

/// Turns the pointer, the keys and a row of brushes into edits.
class EditInput {
public:
    /// The boards, as a stop for the focus. While they have it, the arrows move the cursor.
    static constexpr const char* id = "edit.boards";

    explicit EditInput(Point cursor) : cursor_(cursor) {}

    Point cursor() const { return cursor_; }
    void put_cursor_at(Point place) { cursor_ = place; }
    bool holds_piece() const {
        return tools_.tool() && std::holds_alternative<Piece>(*tools_.tool());
    }
    Message guide(Device device) const { return tools_.guide(device); }
    bool scrolls() const { return !tools_.tool(); }

    /// Call before any other widget. `area` is where the boards are.
    void take_input(Ui& ui, Box area, TwinBoards& boards, MazeEditor& editor);
    void show_tools(Ui& ui, std::span<const Box> places, DressedCat cat, engine::Notices& notices,
                    MazeEditor& editor);

private:
    void paint_by_pointer(Ui& ui, const TwinBoards& boards, MazeEditor& editor);
    void paint_by_keys(Ui& ui, TwinBoards& boards, MazeEditor& editor);

    Point cursor_;
    Side side_ = Side::Left;  ///< The board that the pointer was last on.
    ToolBox tools_;
    std::optional<Tool> stroke_;  ///< What the pointer's drag is doing.
};

}  // namespace catmaze
