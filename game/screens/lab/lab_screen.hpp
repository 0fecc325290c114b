#pragma once

#include <variant>

#include "game/screens/editing/edit_input.hpp"
#include "game/screens/editing/edited_maze.hpp"
#include "game/screens/editing/road_input.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/screens/lab/level_analysis.hpp"
#include "game/screens/lab/searches/panels.hpp"
#include "game/screens/lab/searches/search_table.hpp"
#include "game/screens/lab/timeline.hpp"

namespace catmaze {

/// Watching, rewinding and comparing searches, on a maze that can be edited.
class LabScreen final : public Screen {
public:
    struct Start {
        bool edits = false;
        std::optional<Draft> draft;      ///< That the maze came from.
        std::optional<MazeSource> code;  ///< It makes a shorter link, until the maze is changed.
        SearchChoice search;
    };

    LabScreen(AppServices& app, const NamedMaze& named, Start start);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    std::optional<std::string_view> tune() const override { return ""; }
    bool keeps_screen_on() const override { return timeline_.playing(); }
    IdleTime idle_time() const override;
    Message window_title() const override { return screen_title(message("lab.title")); }
    Destination destination_of(engine::Offer offer) const override {
        return go::Open{
            .offer = std::move(offer), .purpose = Purpose::Lab, .onto = open_road_map()};
    }
    void leave() override { edited_.keep_draft(); }

    const Maze& maze() const { return edited_.editor().maze(); }
    const Panels& panels() const { return panels_; }
    const Timeline& timeline() const { return timeline_; }

private:
    struct Watching {};
    using Mode = std::variant<Watching, EditInput, RoadInput>;

    bool is_editing() const { return !std::holds_alternative<Watching>(mode_); }
    const SearchChoice& subject() const { return *panels_.searches().choice(panels_.subject()); }

    void show_boards(Ui& ui, Box room, Panels::Form form);
    void show_table(Ui& ui, Box box);
    void show_search_controls(Ui& ui, Column& column, Menu& menu);
    void show_edit_controls(Ui& ui, Column& column, Menu& menu);
    void take_input(Ui& ui, Menu& menu, Box boards);
    void set_editing(bool on);
    void search_again();
    void jump_to_difference();
    void show_from_start();
    std::optional<Point> cursor() const;

    // The bar, and where it leads. These are in lab_menu.cpp.
    void show_bar(Ui& ui, LabLayout& frame, Menu& menu);
    std::vector<MenuItem> tabs();
    Transition toggle_editing(Ui& ui);
    /// What can be done with a maze that cannot be edited.
    Transition offer_instead_of_editing();
    /// A choice for a dialog, which closes it and leaves the rest to this screen.
    EditedMaze::Choice deferred(EditedMaze::Choice choice);
    /// The same choice, unless the maze is a level or its search has no steps to show.
    EditedMaze::Choice with_a_search(EditedMaze::Choice choice);
    Transition play();
    /// Under the name that it was opened by, until it is changed.
    NamedMaze named_for_export() const;
    /// It has no source unless the maze is a road map.
    go::Lab open_road_map() const;
    Transition export_maze();
    Transition share_maze();
    /// For the dialogs that hand the Lab another maze.
    std::function<void(Maze)> maze_taker(bool edit);

    AppServices& app_;
    EditedMaze edited_;
    Panels panels_;
    /// Takes the place of the panels in any mode, when the maze is a level.
    std::optional<LevelAnalysis> analysis_;
    Timeline timeline_;
    SearchTable table_;
    Mode mode_;
    std::optional<int> searched_revision_;
    std::size_t searched_goals_;
    std::optional<MazeSource> code_;
    std::string opened_as_;
    bool keys_in_use_ = false;
};

}  // namespace catmaze
