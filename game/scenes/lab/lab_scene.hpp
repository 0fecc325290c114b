#pragma once

#include "game/scenes/lab/editing.hpp"
#include "game/scenes/lab/level_study.hpp"
#include "game/scenes/lab/search_table.hpp"
#include "game/scenes/lab/timeline.hpp"
#include "game/scenes/lab/workbench.hpp"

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
    void leave() override { bench_.keep_draft(); }

    const Maze& maze() const { return bench_.editor().maze(); }
    const Panels& panels() const { return panels_; }
    const Timeline& timeline() const { return timeline_; }

private:
    void show_boards(Ui& ui, Box room, Box beside);
    void show_search_controls(Ui& ui, Box room, Menu& menu);
    void show_edit_controls(Ui& ui, Box room, Menu& menu);
    void toggle_editing(Ui& ui);
    void search_again();
    void jump_to_difference();
    void show_from_start();
    std::optional<Point> cursor() const;

    Transition play();
    Transition export_maze();
    /// For the dialogs that hand the Lab another maze.
    std::function<void(Maze)> maze_taker(bool edit);

    Shell& shell_;
    Workbench bench_;
    Panels panels_;
    std::optional<LevelStudy> study_;  ///< Takes the place of the panels when the maze is a level.
    Timeline timeline_;
    SearchTable table_;
    std::optional<Editing> editing_;
    std::optional<int> searched_revision_;
};

}  // namespace catmaze
