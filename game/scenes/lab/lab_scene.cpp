#include "game/scenes/lab/lab_scene.hpp"

#include "game/scenes/export_scene.hpp"
#include "game/scenes/lab/carve_scene.hpp"
#include "game/scenes/lab/frame.hpp"
#include "game/scenes/lab/lesson_scene.hpp"
#include "game/scenes/lab/narration.hpp"
#include "game/scenes/lab/room_scene.hpp"

namespace catmaze {

LabScene::LabScene(Shell& shell, Maze maze, Mode mode, const std::optional<Draft>& draft)
    : shell_(shell),
      bench_(shell, std::move(maze), draft),
      panels_(bench_.editor().maze().grid.size(), {std::nullopt, SearchChoice{}}) {
    if (mode == Mode::Editing) {
        editing_.emplace(bench_.editor().maze().start);
    }
    search_again();
}

Transition LabScene::update(const Input& input) {
    if (bench_.has_deferred()) {
        return bench_.do_deferred();
    }
    search_again();
    timeline_.tick();
    if (study_ && study_->update(timeline_.step())) {
        show_from_start();
    } else if (!study_ && !editing_) {
        panels_.follow(timeline_.step());
    }
    panels_.boards().tick(input, shell_, !editing_ || editing_->scrolls());
    return Transition::stay();
}

void LabScene::search_again() {
    const int revision = bench_.editor().revision();
    // The boards must not rearrange under a brush, so the study begins as soon as a piece is picked
    // up, and stays until the editing is done.
    const bool studies = maze().is_level() || (editing_ && (study_ || editing_->holds_piece()));
    if (std::exchange(searched_revision_, revision) != revision || studies != study_.has_value()) {
        panels_.race().maze_changed();
        study_.reset();
        if (studies) {
            study_.emplace(maze());
            show_from_start();
        }
    }
    if (!study_ && panels_.race().update(maze())) {
        timeline_.reset(panels_.race().length());
    }
}

void LabScene::show_from_start() {
    timeline_.reset(study_->length());
    timeline_.seek(0);
}

std::optional<Point> LabScene::cursor() const {
    return editing_ ? std::optional{editing_->cursor()} : std::nullopt;
}

Transition LabScene::lay_out(Ui& ui) {
    if (ui.take(Key::E) || ui.take(Key::PadY) || (editing_ && ui.take_back())) {
        toggle_editing(ui);
    }
    LabFrame frame(ui, editing_ ? 180 : 134);
    const Box table = frame.middle.cut_right(frame.middle.width < 1100 ? 176 : 200, 12);
    if (editing_) {
        editing_->take_input(ui, frame.middle, panels_.boards(), bench_.editor());
    } else {
        timeline_.take_keys(ui, shell_);
    }
    search_again();

    Menu menu(ui);
    if (editing_) {
        show_edit_controls(ui, frame.card, menu);
    } else {
        show_search_controls(ui, frame.card, menu);
    }

    const auto go_back = [this] { return bench_.when_saved(Transition::pop); };
    frame.show_help_button(ui, menu);
    frame.show_buttons(
        menu, {{editing_ ? "lab.done" : "lab.edit", stays([&] { toggle_editing(ui); }),
                editing_ ? Emphasis::Main : Emphasis::Plain},
               {"carve.title",
                [this] { return Transition::push<CarveScene>(shell_, maze_taker(false)); }},
               {"lesson.title", opens<LessonListScene>(shell_)},
               {"button.back", go_back}});
    menu.on_back(go_back);
    frame.show_title(ui, message("lab.title"));
    if (!study_) {
        show_key(ui, frame.bar);
    }
    show_boards(ui, frame.middle, table);
    return menu.choice();
}

void LabScene::show_boards(Ui& ui, Box room, Box beside) {
    const Box zoom_row = beside.cut_bottom(36, 12);
    if (study_) {
        const bool lost = !study_->searching() && !study_->winnable();
        if (editing_) {
            ui.label(room.cut_bottom(26, 6), ui.text(study_->verdict()),
                     {18, Weight::Bold, Align::Centre, lost ? colors::gold : colors::card});
        }
        panels_.boards().place(ui, room, room);
        panels_.boards().zoom_buttons(ui, zoom_row);
        study_->show_table(ui, beside);
        return;
    }
    panels_.lay_out(ui, room, timeline_.step(), Panels::Form::Choosable);
    panels_.boards().zoom_buttons(ui, zoom_row);
    table_.lay_out(ui, beside, panels_, timeline_.step());
    panels_.show_hover(ui, timeline_.step(), cursor());
}

void LabScene::show_search_controls(Ui& ui, Box room, Menu& menu) {
    if (timeline_.length() > 0) {
        timeline_.lay_out(ui, room.cut_bottom(42, 4));
    }
    if (study_) {
        show_narration(ui, room, study_->narrate());
        return;
    }
    if (panels_.race().has_rivals()) {
        menu.item(room.cut_right(170, 10).centred(170, 42),
                  {"lab.difference", stays([this] { jump_to_difference(); })});
    }
    if (const SearchStory* const story = panels_.story()) {
        show_narration(ui, room,
                       timeline_.at_end() ? verdict(panels_.race())
                                          : narrate(panels_.race(), *story, timeline_.step()));
    }
}

void LabScene::show_edit_controls(Ui& ui, Box room, Menu& menu) {
    ui.label(room.cut_top(22, 3), ui.text(editing_->guide(shell_)),
             {.size = 16, .color = colors::soft_ink});
    editing_->show_tools(ui, room.cut_top(88, 5), shell_, bench_.editor());
    menu.row(room, {{"edit.undo", stays([this] { bench_.editor().undo(); })},
                    {"edit.redo", stays([this] { bench_.editor().redo(); })},
                    {"edit.room",
                     [this] { return Transition::push<RoomScene>(shell_, maze_taker(true)); }},
                    {"edit.save", stays([this] { bench_.save(); })},
                    {"export.title", [this] { return export_maze(); }},
                    {"edit.play", [this] { return play(); }}});
    if (ui.input().press && ui.input().press->control && ui.take(Key::S)) {
        bench_.save();
    }
}

void LabScene::toggle_editing(Ui& ui) {
    bench_.editor().end_stroke();
    if (editing_) {
        editing_.reset();
    } else {
        editing_.emplace(maze().start);
        timeline_.seek(study_ ? 0 : timeline_.length());
    }
    ui.focus(editing_ ? Editing::id : Timeline::id);
}

void LabScene::jump_to_difference() {
    const Race& race = panels_.race();
    if (race.searching() || !race.story(Side::Left)->search().has_steps()) {
        shell_.notices().say(race.searching() ? message("lab.searching")
                                              : message("lab.too_large", most_recorded_tiles));
    } else if (const auto step = race.parting_step()) {
        timeline_.seek(*step);
    } else {
        shell_.notices().say(message("lab.no_difference"));
    }
}

Transition LabScene::play() {
    const Race& race = panels_.race();
    if (study_ && !study_->searching() && !study_->winnable()) {
        shell_.notices().say(study_->verdict());
    } else if (!study_ && !race.searching() && !race.lowest_cost()) {
        shell_.notices().say(message("edit.unplayable"));
    } else {
        return bench_.play();
    }
    return Transition::stay();
}

Transition LabScene::export_maze() {
    const std::string name = shell_.strings().text(message("lab.drawn"));
    return Transition::push<ExportScene>(shell_,
                                         NamedMaze{name, std::make_shared<const Maze>(maze())});
}

std::function<void(Maze)> LabScene::maze_taker(bool edit) {
    return [this, edit](Maze offered) {
        const auto take = stays([this, edit, shared = std::make_shared<Maze>(std::move(offered))] {
            bench_.editor() = MazeEditor(std::move(*shared));
            searched_revision_.reset();
            study_.reset();
            panels_.race().maze_replaced();
            panels_.boards() = TwinBoards(maze().grid.size());
            editing_ = edit ? std::optional{Editing(maze().start)} : std::nullopt;
        });
        bench_.defer([this, take] { return bench_.when_saved(take); });
    };
}

void LabScene::draw_below(Canvas& canvas, double between_ticks) const {
    const Cat cat = shell_.settings().cat;
    if (study_) {
        const TwinBoards& boards = panels_.boards();
        study_->draw(canvas, boards.view(Side::Left, between_ticks), boards.density(), cat,
                     cursor(), between_ticks);
    } else {
        panels_.draw(canvas, maze(), cat, timeline_.step(), cursor(), between_ticks);
    }
}

Rest LabScene::rest() const {
    const bool busy = timeline_.playing() || (!study_ && panels_.race().searching()) ||
                      bench_.has_deferred() || searched_revision_ != bench_.editor().revision();
    if (busy) {
        return Rest::none();
    }
    return std::min(panels_.boards().rest(), study_ ? study_->rest() : Rest::until_input());
}

}  // namespace catmaze
