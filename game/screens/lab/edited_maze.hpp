#pragma once

#include "game/files/save/draft.hpp"
#include "game/maze/editing/maze_editor.hpp"
#include "game/screens/widgets/menu.hpp"

namespace catmaze {

/// The Lab's maze, and the care that no edit of it is lost.
class EditedMaze {
public:
    using Choice = std::function<Transition()>;

    /// `draft` is the file that the maze came from, if it was one.
    EditedMaze(AppServices& app, Maze maze, const std::optional<Draft>& draft);

    MazeEditor& editor() { return editor_; }
    const MazeEditor& editor() const { return editor_; }

    bool save();
    Transition play();

    /// Does `next` at once if there are no unsaved edits, and otherwise asks first.
    Transition when_saved(const Choice& next);

    /// A dialog cannot act for the screen below it, so it leaves that a choice to carry out.
    void defer(Choice choice) { deferred_ = std::move(choice); }
    bool has_deferred() const { return deferred_ != nullptr; }
    Transition do_deferred() { return std::exchange(deferred_, nullptr)(); }

    /// Call once a tick. It keeps the draft as the maze changes, because a tab closes without
    /// warning.
    void tick(const Input& input);
    bool draft_is_due() const;

    /// For when there is no asking, as when the window closes or a signal comes.
    void keep_draft();

private:
    AppServices& app_;
    MazeEditor editor_;
    Draft draft_;
    Choice deferred_;
    int drafted_revision_ = 0;
};

}  // namespace catmaze
