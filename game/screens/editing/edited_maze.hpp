#pragma once

#include <functional>
#include <variant>

#include "game/app/screen.hpp"
#include "game/files/save/draft.hpp"
#include "game/maze/editing/maze_editor.hpp"

namespace catmaze {

/// The maze of the Lab or of the level maker, and the care that no edit of it is lost.
class EditedMaze {
public:
    using Choice = std::function<Transition()>;

    /// If `draft` exists, the maze came from it. Otherwise any unsaved edits of this maze come
    /// back,
    /// as one step that can be undone. A maze that has no title is given one.
    EditedMaze(AppServices& app, const NamedMaze& named, Draft draft);

    MazeEditor& editor() { return editor_; }
    const MazeEditor& editor() const { return editor_; }
    const std::string& name() const { return name_; }
    NamedMaze named() const;

    void rename(const std::string& name);
    /// Goes on to another maze, which Save will not put in this one's place.
    void begin_anew(Maze maze);

    /// Into My mazes, over its own earlier state if that is still there.
    bool save();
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
    /// For when there is no asking, as when the window closes or a signal comes. Returns whether a
    /// draft was written.
    bool keep_draft();

private:
    void start_from(const NamedMaze& named);
    const Original& original();

    AppServices& app_;
    MazeEditor editor_;
    std::string name_;
    std::string stored_as_;
    /// The maze as it was opened or last saved. A large one takes long to fingerprint, so that
    /// waits until it is needed.
    std::variant<NamedMaze, Original> original_;
    Draft draft_;
    Choice deferred_;
    std::optional<int> drafted_revision_ = 0;  ///< Empty once the name has changed.
};

}  // namespace catmaze
