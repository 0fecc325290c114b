#pragma once

#include "game/files/draft.hpp"
#include "game/scenes/lab/editing.hpp"
#include "game/scenes/lab/search_table.hpp"
#include "game/scenes/lab/timeline.hpp"
#include "game/scenes/menu.hpp"

namespace catmaze {

/// Watching, rewinding and comparing searches, on a maze that can be edited.
class LabScene final : public Scene {
public:
    enum class Mode { Watching, Editing };

    /// `draft` is the file that the maze came from, if it was one.
    LabScene(Shell& shell, Maze maze, Mode mode = Mode::Watching,
             const std::optional<Draft>& draft = {});

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override;
    Message window_title() const override { return screen_title(message("lab.title")); }
    void leave() override;

    const Maze& maze() const { return editor_.maze(); }
    const Panels& panels() const { return panels_; }
    const Timeline& timeline() const { return timeline_; }

private:
    using Choice = std::function<Transition()>;

    void show_search_controls(Ui& ui, Box room, Menu& menu);
    void show_edit_controls(Ui& ui, Box room, Menu& menu);
    void toggle_editing(Ui& ui);
    void search_again();
    void jump_to_difference();

    /// Does `next` at once if there are no unsaved edits, and otherwise asks first.
    Transition when_saved(const Choice& next);
    bool save();
    Transition play();
    /// For the dialogs that hand the Lab another maze.
    std::function<void(Maze)> maze_taker(bool edit);

    Shell& shell_;
    MazeEditor editor_;
    Draft draft_;
    Panels panels_;
    Timeline timeline_;
    SearchTable table_;
    std::optional<Editing> editing_;
    int searched_revision_ = 0;
    Choice after_dialog_;  ///< A dialog cannot act for the scene below, so it leaves this to do.
};

}  // namespace catmaze
