#include "game/screens/lab/lab_screen.hpp"

#include "game/screens/lab/carve_screen.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/screens/lab/lesson_screen.hpp"
#include "game/screens/lab/searches/narration.hpp"
#include "game/screens/widgets/dialogs/confirm_screen.hpp"
#include "game/screens/widgets/dialogs/export_screen.hpp"
#include "game/screens/widgets/editor/room_screen.hpp"
#include "game/screens/widgets/file_actions.hpp"
#include "game/screens/widgets/menu.hpp"

namespace catmaze {

LabScreen::LabScreen(AppServices& app, const NamedMaze& named, Start start)
    : app_(app),
      edited_(app, named, start.draft.value_or(Draft(app.profile().store(), drafts))),
      panels_(edited_.editor().maze().places().extent(), {std::nullopt, SearchChoice{}}),
      code_(std::move(start.code)) {
    if (start.mode == Mode::Editing) {
        editing_.emplace(edited_.editor().maze().start);
    }
    search_again();
}

Transition LabScreen::update(const Input& input) {
    if (edited_.has_deferred()) {
        return edited_.do_deferred();
    }
    edited_.tick(input);
    search_again();
    timeline_.tick();
    if (analysis_ && analysis_->update(timeline_.step())) {
        show_from_start();
    } else if (!analysis_ && !editing_) {
        panels_.follow(maze().places(), timeline_.step());
    }
    panels_.boards().tick(input, app_, !editing_ || editing_->scrolls());
    return Transition::stay();
}

void LabScreen::search_again() {
    const int revision = edited_.editor().revision();
    // The boards must not rearrange under a brush, so the study begins as soon as a piece is picked
    // up, and stays until the editing is done.
    const bool studies = maze().is_level() || (editing_ && (analysis_ || editing_->holds_piece()));
    if (std::exchange(searched_revision_, revision) != revision ||
        studies != analysis_.has_value()) {
        panels_.race().maze_changed();
        analysis_.reset();
        if (studies) {
            analysis_.emplace(maze(), app_.jobs());
            show_from_start();
        }
    }
    if (!analysis_ && panels_.race().update(maze(), app_.jobs())) {
        timeline_.reset(panels_.race().length());
    }
}

void LabScreen::show_from_start() {
    timeline_.reset(analysis_->length());
    timeline_.seek(0);
}

std::optional<Point> LabScreen::cursor() const {
    return editing_ ? std::optional{editing_->cursor()} : std::nullopt;
}

Transition LabScreen::lay_out(Ui& ui) {
    Menu menu(ui);
    if (ui.take(Key::E) || ui.take(Key::PadY) || (editing_ && ui.take_back())) {
        menu.choose([&] { return toggle_editing(ui); });
    }
    LabLayout frame(ui);
    const Box beside = frame.is_compact()
                           ? Box{}
                           : frame.middle.cut_right(frame.middle.width < 1100 ? 184 : 204, 12);
    if (editing_) {
        editing_->take_input(ui, frame.middle, panels_.boards(), edited_.editor());
    } else {
        timeline_.take_keys(ui, app_);
    }
    search_again();

    Column column(ui, frame.card);
    if (editing_) {
        show_edit_controls(ui, column, menu);
    } else {
        show_search_controls(ui, column, menu);
    }
    if (frame.is_compact()) {
        if (!analysis_) {
            panels_.show_choices(ui, column, timeline_.step());
        }
        show_table(ui, column.row(400));
    }
    column.end();

    show_bar(ui, frame, menu);
    show_boards(ui, frame.middle,
                frame.is_compact() ? Panels::Form::Single : Panels::Form::Choosable);
    if (!frame.is_compact()) {
        show_table(ui, beside);
    }
    if (!analysis_) {
        panels_.show_hover(ui, maze().places(), timeline_.step(), cursor());
    }
    return menu.choice();
}

void LabScreen::show_bar(Ui& ui, LabLayout& frame, Menu& menu) {
    const auto go_back = [this] { return edited_.when_saved(Transition::pop); };
    frame.show_help_button(menu);
    frame.show_disc(
        menu, {.id = "link.share", .choose = [this] { return share_maze(); }, .icon = "share"});
    frame.show_buttons(
        menu, {{editing_ ? "lab.done" : "lab.edit", [this, &ui] { return toggle_editing(ui); },
                editing_ ? Emphasis::Main : Emphasis::Plain, editing_ ? "tick" : "pencil"},
               {.id = "carve.title",
                .choose = [this] { return Transition::push<CarveScreen>(app_, maze_taker(false)); },
                .icon = "maze"},
               {.id = "lesson.title",
                .choose = [this] { return Transition::push<LessonListScreen>(app_); },
                .icon = "book"},
               {.id = "button.back", .choose = go_back, .icon = "home"}});
    menu.on_back(go_back);
    if (ui.input().press && ui.input().press->control && ui.take(Key::C)) {
        share_maze();
    }
    frame.show_title(message("lab.title"));
    if (!analysis_) {
        show_key(ui, frame.bar);
    }
}

void LabScreen::show_boards(Ui& ui, Box room, Panels::Form form) {
    if (!analysis_) {
        panels_.lay_out(ui, room, timeline_.step(), form);
        return;
    }
    if (editing_) {
        const bool lost = !analysis_->searching() && !analysis_->winnable();
        ui.label(room.cut_bottom(36, 2), ui.text(analysis_->verdict()),
                 {16, Weight::Bold, Align::Centre, lost ? colors::gold : colors::card});
    }
    panels_.boards().place(ui, room, room);
}

void LabScreen::show_table(Ui& ui, Box box) {
    panels_.boards().zoom_buttons(ui, box.cut_bottom(finger_size, 8));
    if (analysis_) {
        analysis_->show_table(ui, box);
    } else {
        table_.lay_out(ui, box, panels_, timeline_.step());
    }
}

void LabScreen::show_search_controls(Ui& ui, Column& column, Menu& menu) {
    Box room = column.row(narration_height(column.width()), 2);
    if (timeline_.length() > 0) {
        timeline_.lay_out(ui, column);
    } else {
        column.row();
    }
    if (analysis_) {
        show_narration(ui, room, analysis_->narrate());
        return;
    }
    if (panels_.race().has_rivals()) {
        menu.item(
            room.width < 600 ? column.row() : room.cut_right(170, 10).centred(170, finger_size),
            {"lab.difference", stays([this] { jump_to_difference(); })});
    }
    if (const SearchStory* const story = panels_.story()) {
        show_narration(ui, room,
                       timeline_.at_end() ? verdict(panels_.race())
                                          : narrate(panels_.race(), *story, timeline_.step()));
    }
}

void LabScreen::show_edit_controls(Ui& ui, Column& column, Menu& menu) {
    ui.paragraph(column.row(column.width() < 640 ? 54 : 22, 2), ui.text(editing_->guide(app_)),
                 {.size = 16, .color = colors::soft_ink});
    editing_->show_tools(ui,
                         column.cells(ToolBox::count_with_scrolling, finger_size, finger_size, 4),
                         app_, edited_.editor());
    menu.rows(column,
              {{"edit.undo", stays([this] { edited_.editor().undo(); })},
               {"edit.redo", stays([this] { edited_.editor().redo(); })},
               {"edit.room", [this] { return Transition::push<RoomScreen>(maze_taker(true)); }},
               {"edit.save", stays([this] { edited_.save(); })},
               {"export.title", [this] { return export_maze(); }},
               {"edit.play", [this] { return play(); }}},
              90);
    if (ui.input().press && ui.input().press->control && ui.take(Key::S)) {
        edited_.save();
    }
}

Transition LabScreen::offer_instead_of_editing() {
    const auto then = [this](EditedMaze::Choice choice) {
        return [this, choice = std::move(choice)] {
            edited_.defer(choice);
            return Transition::pop();
        };
    };
    return Transition::push<ConfirmScreen>(
        message("lab.edit"), message("lab.squares_only"),
        std::vector<MenuItem>{
            {"edit.room", then([this] { return Transition::push<RoomScreen>(maze_taker(true)); })},
            {"export.title", then([this] { return export_maze(); })},
            {"edit.play", then([this] { return play(); })}});
}

Transition LabScreen::toggle_editing(Ui& ui) {
    if (maze().graph) {
        return offer_instead_of_editing();
    }
    edited_.editor().end_stroke();
    if (editing_) {
        editing_.reset();
    } else {
        editing_.emplace(maze().start);
        timeline_.seek(analysis_ ? 0 : timeline_.length());
    }
    ui.focus(editing_ ? EditInput::id : Timeline::id);
    return Transition::stay();
}

void LabScreen::jump_to_difference() {
    const Race& race = panels_.race();
    if (race.searching() || !race.story(Side::Left)->search().has_steps()) {
        app_.notices().say(race.searching() ? message("lab.searching") : message("lab.too_large"));
    } else if (const auto step = race.parting_step()) {
        timeline_.seek(*step);
    } else {
        app_.notices().say(message("lab.no_difference"));
    }
}

Transition LabScreen::play() {
    const Race& race = panels_.race();
    if (analysis_ && !analysis_->searching() && !analysis_->winnable()) {
        app_.notices().say(analysis_->verdict());
    } else if (!analysis_ && !race.searching() && !race.lowest_cost()) {
        app_.notices().say(message("edit.unplayable"));
    } else {
        const auto start = goes(go::Play{{NamedMaze{edited_.name(), edited_.named().maze}}});
        if (!edited_.keep_draft()) {
            return edited_.when_saved(start);
        }
        app_.notices().say(message("lab.draft_kept"));
        return start();
    }
    return Transition::stay();
}

Transition LabScreen::export_maze() {
    return Transition::push<ExportScreen>(app_, edited_.named());
}

Transition LabScreen::share_maze() {
    const bool has_code = code_ && edited_.editor().revision() == 0;
    return share(app_,
                 {.source = has_code ? *code_ : MazeSource{edited_.named()}, .for_lab = true});
}

std::function<void(Maze)> LabScreen::maze_taker(bool edit) {
    return [this, edit](Maze offered) {
        const auto take = stays([this, edit, shared = std::make_shared<Maze>(std::move(offered))] {
            edited_.begin_anew(std::move(*shared));
            searched_revision_.reset();
            code_.reset();
            analysis_.reset();
            panels_.race().maze_replaced();
            panels_.boards() = TwinBoards(maze().places().extent());
            if (edit && editing_) {
                editing_->put_cursor_at(maze().start);
            } else {
                editing_ = edit ? std::optional{EditInput(maze().start)} : std::nullopt;
            }
        });
        edited_.defer([this, take] { return edited_.when_saved(take); });
    };
}

void LabScreen::draw_below(Canvas& canvas, double between_ticks) const {
    const DressedCat cat = app_.cat();
    draw_table(canvas, panels_.boards().density());
    if (analysis_) {
        const TwinBoards& boards = panels_.boards();
        analysis_->draw(canvas, boards.view(Side::Left, between_ticks), boards.density(), cat,
                        cursor(), between_ticks);
    } else {
        panels_.draw(canvas, maze(), cat, timeline_.step(), cursor(), between_ticks);
    }
}

IdleTime LabScreen::idle_time() const {
    const bool busy = timeline_.playing() || (!analysis_ && panels_.race().searching()) ||
                      edited_.has_deferred() || edited_.draft_is_due() ||
                      searched_revision_ != edited_.editor().revision();
    if (busy) {
        return IdleTime::none();
    }
    return std::min(panels_.boards().idle_time(),
                    analysis_ ? analysis_->idle_time() : IdleTime::until_input());
}

}  // namespace catmaze
