#pragma once

#include "game/rules/maze_editor.hpp"
#include "game/scenes/lab/twin_boards.hpp"

namespace catmaze {

/// Turns the pointer, the keys and a row of brushes into edits.
class Editing {
public:
    /// The boards, as a stop for the focus. While they have it, the arrows move the cursor.
    static constexpr const char* id = "edit.boards";

    explicit Editing(Point cursor) : cursor_(cursor) {}

    Point cursor() const { return cursor_; }
    bool scrolls() const { return !brush_; }

    /// Call before any other widget. `area` is where the boards are.
    void take_input(Ui& ui, Box area, TwinBoards& boards, MazeEditor& editor);
    void show_brushes(Ui& ui, Box row, Cat cat);

private:
    void paint_by_pointer(Ui& ui, const TwinBoards& boards, MazeEditor& editor);
    void paint_by_keys(Ui& ui, TwinBoards& boards, MazeEditor& editor);
    void take_shortcuts(Ui& ui, MazeEditor& editor);

    Point cursor_;
    Side side_ = Side::Left;                    ///< The board that the pointer was last on.
    std::optional<Brush> brush_ = Brush::Wall;  ///< Empty while dragging scrolls instead.
    std::optional<Brush> stroke_;               ///< What the pointer's drag is doing.
};

}  // namespace catmaze
