#pragma once

#include "game/screens/lab/lab_layout.hpp"
#include "game/screens/lab/level_analysis.hpp"
#include "game/screens/lab/searches/search_table.hpp"
#include "game/screens/lab/timeline.hpp"
#include "game/screens/widgets/editor/edit_input.hpp"
#include "game/screens/widgets/editor/edited_maze.hpp"

namespace catmaze {

/// Watching, rewinding and comparing searches, on a maze that can be edited.
class LabScreen final : public Screen {
public:
    enum class Mode { Watching, Editing };

    struct Start {
        Mode mode = Mode::Watching;
        std::optional<Draft> draft;      ///< That the maze came from.
        std::optional<MazeSource> code;  ///< It makes a shorter link, until the maze is changed.
    };

    static constexpr const char* drafts = "drafts";

    LabScreen(AppServices& app, const NamedMaze& named, Start start);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    std::optional<std::string_view> tune() const override { return ""; }
    bool keeps_screen_on() const override { return timeline_.playing(); }
    IdleTime idle_time() const override;
    Message window_title() const override { return screen_title(message("lab.title")); }
    Destination destination_of(engine::Offer offer) const override {
        return go::Open{std::move(offer), Purpose::Lab};
    }
    void leave() override { edited_.keep_draft(); }

    const Maze& maze() const { return edited_.editor().maze(); }
    const Panels& panels() const { return panels_; }
    const Timeline& timeline() const { return timeline_; }

private:
    void show_bar(Ui& ui, LabLayout& frame, Menu& menu);
    void show_boards(Ui& ui, Box room, Panels::Form form);
    void show_table(Ui& ui, Box box);
    void show_search_controls(Ui& ui, Column& column, Menu& menu);
    void show_edit_controls(Ui& ui, Column& column, Menu& menu);
    Transition toggle_editing(Ui& ui);
    /// What can be done with a maze that cannot be edited.
    Transition offer_instead_of_editing();
    void search_again();
    void jump_to_difference();
    void show_from_start();
    std::optional<Point> cursor() const;

    Transition play();

    Transition export_maze();
    Transition share_maze();
    /// For the dialogs that hand the Lab another maze.
    std::function<void(Maze)> maze_taker(bool edit);

    AppServices& app_;
    EditedMaze edited_;
    Panels panels_;
    std::optional<LevelAnalysis>
        analysis_;  ///< Takes the place of the panels when the maze is a level.
    Timeline timeline_;
    SearchTable table_;
    std::optional<EditInput> editing_;
    std::optional<int> searched_revision_;
    std::optional<MazeSource> code_;
};

}  // namespace catmaze
