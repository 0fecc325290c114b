#include "game/scenes/lab/lab_scene.hpp"

#include "game/files/native_format.hpp"
#include "game/scenes/confirm_scene.hpp"
#include "game/scenes/export_scene.hpp"
#include "game/scenes/lab/carve_scene.hpp"
#include "game/scenes/lab/frame.hpp"
#include "game/scenes/lab/lesson_scene.hpp"
#include "game/scenes/lab/narration.hpp"
#include "game/scenes/lab/room_scene.hpp"
#include "game/scenes/start.hpp"

namespace catmaze {

LabScene::LabScene(Shell& shell, Maze maze, Mode mode, const std::optional<Draft>& draft)
    : shell_(shell),
      editor_(std::move(maze)),
      draft_(draft.value_or(Draft(shell.profile().folder()))),
      panels_(editor_.maze().grid.size(), {std::nullopt, SearchChoice{}}) {
    if (mode == Mode::Editing) {
        editing_.emplace(editor_.maze().start);
    }
    if (draft_.exists()) {
        editor_.mark_unsaved();
    }
    search_again();
}

Transition LabScene::update(const Input& input) {
    if (after_dialog_) {
        return std::exchange(after_dialog_, nullptr)();
    }
    search_again();
    timeline_.tick();
    if (!editing_) {
        panels_.follow(timeline_.step());
    }
    panels_.boards().tick(input, shell_, !editing_ || editing_->scrolls());
    return Transition::stay();
}

void LabScene::search_again() {
    if (std::exchange(searched_revision_, editor_.revision()) != editor_.revision()) {
        panels_.race().maze_changed();
    }
    if (panels_.race().update(maze())) {
        timeline_.reset(panels_.race().length());
    }
}

Transition LabScene::lay_out(Ui& ui) {
    if (ui.take(Key::E) || ui.take(Key::PadY) || (editing_ && ui.take_back())) {
        toggle_editing(ui);
    }
    LabFrame frame(ui, 134);
    const Box table = frame.middle.cut_right(frame.middle.width < 1100 ? 176 : 200, 12);
    if (editing_) {
        editing_->take_input(ui, frame.middle, panels_.boards(), editor_);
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

    const Choice go_back = [this] { return when_saved(Transition::pop); };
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
    show_key(ui, frame.bar);

    Box beside = table;
    panels_.lay_out(ui, frame.middle, timeline_.step(), Panels::Form::Choosable);
    panels_.boards().zoom_buttons(ui, beside.cut_bottom(36, 12));
    table_.lay_out(ui, beside, panels_, timeline_.step());
    panels_.show_hover(ui, timeline_.step(),
                       editing_ ? std::optional{editing_->cursor()} : std::nullopt);
    return menu.choice();
}

void LabScene::show_search_controls(Ui& ui, Box room, Menu& menu) {
    if (timeline_.length() > 0) {
        timeline_.lay_out(ui, room.cut_bottom(42, 4));
    }
    if (panels_.race().has_rivals()) {
        menu.item(room.cut_right(170, 10).centred(170, 42),
                  {"lab.difference", stays([this] { jump_to_difference(); })});
    }
    if (const SearchStory* const story = panels_.story()) {
        show_narration(
            ui, room,
            timeline_.at_end() ? verdict(panels_.race()) : narrate(*story, timeline_.step()));
    }
}

void LabScene::show_edit_controls(Ui& ui, Box room, Menu& menu) {
    ui.label(room.cut_top(22, 3),
             ui.text(shell_.gamepad_in_use() ? "edit.guide_pad" : "edit.guide"),
             {.size = 16, .color = colors::soft_ink});
    editing_->show_brushes(ui, room.cut_top(42, 5), shell_.settings().cat);
    menu.row(room, {{"edit.undo", stays([this] { editor_.undo(); })},
                    {"edit.redo", stays([this] { editor_.redo(); })},
                    {"edit.room",
                     [this] { return Transition::push<RoomScene>(shell_, maze_taker(true)); }},
                    {"edit.save", stays([this] { save(); })},
                    {"export.title",
                     [this] {
                         return Transition::push<ExportScene>(
                             shell_, std::make_shared<const Maze>(maze()), "maze");
                     }},
                    {"edit.play", [this] { return play(); }}});
    if (ui.input().press && ui.input().press->control && ui.take(Key::S)) {
        save();
    }
}

void LabScene::toggle_editing(Ui& ui) {
    editor_.end_stroke();
    if (editing_) {
        editing_.reset();
    } else {
        editing_.emplace(maze().start);
        timeline_.seek(timeline_.length());
    }
    ui.focus(editing_ ? Editing::id : Timeline::id);
}

void LabScene::jump_to_difference() {
    const Race& race = panels_.race();
    if (race.searching() || !race.story(Side::Left)->search().has_steps()) {
        shell_.notices().say(race.searching() ? message("lab.searching")
                                              : message("lab.too_large", most_recorded_tiles));
    } else if (const auto step = first_difference(race.story(Side::Left)->search(),
                                                  race.story(Side::Right)->search())) {
        timeline_.seek(*step);
    } else {
        shell_.notices().say(message("lab.no_difference"));
    }
}

Transition LabScene::when_saved(const Choice& next) {
    if (!editor_.unsaved()) {
        return next();
    }
    const auto keep = [this, next] {
        after_dialog_ = save() ? next : nullptr;
        return Transition::pop();
    };
    const auto discard = [this, next] {
        editor_.mark_saved();
        draft_.remove();
        after_dialog_ = next;
        return Transition::pop();
    };
    return Transition::push<ConfirmScene>(
        message("lab.unsaved_title"), message("lab.unsaved"),
        std::vector<MenuItem>{{"edit.save", keep}, {"lab.discard", discard}});
}

bool LabScene::save() {
    const bool saved = shell_.save_file("mazes", "maze", "txt", native_text(maze()));
    if (saved) {
        editor_.mark_saved();
        draft_.remove();
    }
    return saved;
}

Transition LabScene::play() {
    if (!panels_.race().searching() && !panels_.race().lowest_cost()) {
        shell_.notices().say(message("edit.unplayable"));
        return Transition::stay();
    }
    const Choice start = [this] {
        const std::string name = shell_.strings().text(message("lab.drawn"));
        return start_maze(shell_, {NamedMaze{name, std::make_shared<const Maze>(maze())}});
    };
    if (editor_.unsaved() && draft_.keep(maze())) {
        shell_.notices().say(message("lab.draft_kept"));
        return start();
    }
    return when_saved(start);
}

std::function<void(Maze)> LabScene::maze_taker(bool edit) {
    return [this, edit](Maze offered) {
        const Choice take =
            stays([this, edit, shared = std::make_shared<Maze>(std::move(offered))] {
                editor_ = MazeEditor(std::move(*shared));
                panels_.race().maze_replaced();
                panels_.boards() = TwinBoards(maze().grid.size());
                editing_ = edit ? std::optional{Editing(maze().start)} : std::nullopt;
            });
        after_dialog_ = [this, take] { return when_saved(take); };
    };
}

void LabScene::draw_below(Canvas& canvas, double between_ticks) const {
    panels_.draw(canvas, maze(), shell_.settings().cat, timeline_.step(),
                 editing_ ? std::optional{editing_->cursor()} : std::nullopt, between_ticks);
}

Rest LabScene::rest() const {
    const bool busy = timeline_.playing() || panels_.race().searching() || after_dialog_ ||
                      searched_revision_ != editor_.revision();
    return busy ? Rest::none() : panels_.boards().rest();
}

void LabScene::leave() {
    // There is no asking when the window closes or a signal comes.
    if (editor_.unsaved()) {
        draft_.keep(maze());
    }
}

}  // namespace catmaze
