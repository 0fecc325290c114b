#include "game/screens/lab/lesson_screen.hpp"

#include "game/files/reading/lessons.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/screens/lab/searches/narration.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/view/search_view.hpp"

namespace catmaze {
namespace {

constexpr const char* answer_id = "lesson.boards";

Message lesson_heading(const Lesson& lesson, std::size_t index) {
    return message("lesson.heading", index + 1, message("lesson." + lesson.name));
}

}  // namespace

LessonListScreen::LessonListScreen(AppServices& app) : app_(app), lessons_(all_lessons()) {}

Transition LessonListScreen::lay_out(Ui& ui) {
    Dialog dialog(ui, 480, ui.text("lesson.title"));
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < lessons_.size(); ++index) {
        if (button(ui, "lesson." + lessons_[index].name, dialog.row(52),
                   ui.text(lesson_heading(lessons_[index], index)))) {
            chosen = index;
        }
    }
    Menu menu(ui);
    menu.back_button(dialog.footer());
    return chosen ? Transition::push<LessonScreen>(app_, *chosen) : menu.choice();
}

LessonScreen::LessonScreen(AppServices& app, std::size_t index)
    : app_(app),
      lessons_(all_lessons()),
      index_(index),
      panels_(lesson().maze.grid.size(), {lesson().rival, lesson().subject}) {
    panels_.race().update(lesson().maze, app.jobs());
    timeline_.reset(panels_.race().length());
    // It waits, so that the text can be read first.
    timeline_.seek(0);
}

Transition LessonScreen::update(const Input& input) {
    timeline_.tick();
    panels_.boards().tick(input, app_, !question_);
    return Transition::stay();
}

Transition LessonScreen::lay_out(Ui& ui) {
    LabLayout frame(ui);
    Column column(ui, frame.card);
    const engine::TextStyle text_style{.size = frame.is_compact() ? 16 : 18, .align = Align::Left};
    const int remark_height = column.width() < 500 ? 66 : 34;

    Menu menu(ui);
    std::vector<MenuItem> buttons{{.id = "button.back", .choose = Transition::pop, .icon = "left"}};
    if (question_) {
        const Box well = column.row(remark_height + finger_size + Column::usual_gap);
        ui.fill(well, 14, answered() ? Color::hex(0xd5f0c4) : colors::floor);
        ui.paragraph(well.inset(12, 4), ui.text(feedback()), {text_style.size + 2, Weight::Bold});
        column.paragraph(ui.text("lesson." + lesson().name + ".text"), text_style);

        const auto watch = [this] {
            question_.reset();
            timeline_.play_from_start();
        };
        buttons.insert(buttons.begin(),
                       {.id = "lesson.watch", .choose = stays(watch), .icon = "film"});
    } else {
        timeline_.take_keys(ui, app_);
        column.paragraph(ui.text("lesson." + lesson().name + ".text"), text_style);
        ui.paragraph(column.row(remark_height), ui.text(commentary()),
                     {text_style.size - 1, Weight::Bold, Align::Left});
        timeline_.lay_out(ui, column);
        if (frame.is_compact()) {
            panels_.show_switch(ui, column.row());
        }
        buttons.insert(buttons.begin(),
                       {"lesson.question", stays([&] { ask(ui); }), Emphasis::Main, "pencil"});
    }
    column.end();

    if (question_) {
        take_answer(ui, frame.middle);
    }
    if (answered()) {
        buttons.insert(buttons.begin(),
                       {way_on(), [this] { return go_on(); }, Emphasis::Main, "right"});
    }
    frame.show_help_button(menu);
    frame.show_buttons(menu, buttons);
    menu.on_back(Transition::pop);
    frame.show_title(lesson_heading(lesson(), index_));
    panels_.lay_out(ui, frame.middle, timeline_.step(),
                    question_ || frame.is_compact() ? Panels::Form::Single : Panels::Form::Fixed);
    panels_.show_hover(ui, lesson().maze.grid, timeline_.step(), std::nullopt);
    return menu.choice();
}

Message LessonScreen::commentary() const {
    if (timeline_.step() == 0 && !timeline_.playing()) {
        return message("lesson.prompt", key_label(app_.gamepad_in_use() ? Key::PadA : Key::Space));
    }
    return timeline_.at_end() ? verdict(panels_.race()).first
                              : narrate(*panels_.story(), timeline_.step()).first;
}

void LessonScreen::ask(Ui& ui) {
    panels_.set_subject(Side::Right);
    ui.scroller().jump_to(0);
    timeline_.seek(lesson().question_step);
    question_ = Question{panels_.story()->search().taken_at(lesson().question_step).place};
    ui.focus(answer_id);
}

void LessonScreen::take_answer(Ui& ui, Box area) {
    if (answered()) {
        return;
    }
    const engine::Pointer& pointer = ui.input().pointer;
    bool chose = false;
    if (const auto hit = panels_.boards().under(pointer.position);
        hit && (pointer.moved || pointer.pressed)) {
        question_->cursor = hit->tile;
        chose = pointer.pressed;
    }
    if (ui.has_focus(answer_id)) {
        chose = chose || ui.take(Key::Enter) || ui.take(Key::Space) || ui.take(Key::PadA);
        const std::optional<Direction> move = ui.take_arrow();
        if (move && lesson().maze.grid.contains(question_->cursor + *move)) {
            question_->cursor = question_->cursor + *move;
        } else if (move == Direction::Up) {
            ui.focus("lesson.watch");
        }
    }
    ui.interact(answer_id, area);

    if (chose) {
        question_->chosen = question_->cursor;
        app_.play(answered() ? Sound::Win : Sound::Bump);
        ui.focus(answered() ? way_on() : answer_id);
    }
}

bool LessonScreen::answered() const {
    return question_ && question_->chosen &&
           judge(panels_.story()->search(), lesson().maze.grid, timeline_.step(),
                 *question_->chosen) == Judgement::Right;
}

Message LessonScreen::feedback() const {
    const SearchRecording& search = panels_.story()->search();
    const int step = timeline_.step();
    if (!question_->chosen) {
        return message("lesson.ask", search_name(search));
    }

    const Solver& solver = search.solver();
    const auto order = static_cast<std::size_t>(solver.order);
    const Message figure = solver.order < Order::Oldest
                               ? Message::literal(std::string(1, "fgh"[order]))
                               : message("lesson.moves");
    const std::vector<Visit> first_two = search.open_list(step, 2);
    const std::string lowest = figure_text(ranking_figure(first_two.front()));
    switch (judge(search, lesson().maze.grid, step, *question_->chosen)) {
        case Judgement::Wall:
            return message("lesson.wall");
        case Judgement::Unseen:
            return message("lesson.unseen");
        case Judgement::Closed:
            return message("lesson.closed");
        case Judgement::RanksLower:
            return message(
                "lesson.lower", figure,
                figure_text(ranking_figure(search.visit_at(*question_->chosen, step).value())),
                lowest);
        case Judgement::Right:
            break;
    }
    const bool tied = first_two.size() == 2 && first_two[0].priority == first_two[1].priority;
    return message(tied ? "lesson.right_tied" : "lesson.right", figure, lowest);
}

Transition LessonScreen::go_on() {
    return index_ + 1 < lessons_.size() ? Transition::push<LessonScreen>(app_, index_ + 1).instead()
                                        : Transition::pop();
}

void LessonScreen::draw_below(Canvas& canvas, double between_ticks) const {
    draw_table(canvas, panels_.boards().density());
    panels_.draw(canvas, lesson().maze, app_.cat(), timeline_.step(),
                 question_ ? std::optional{question_->cursor} : std::nullopt, between_ticks);
}

IdleTime LessonScreen::idle_time() const {
    return timeline_.playing() ? IdleTime::none() : panels_.boards().idle_time();
}

Message LessonScreen::window_title() const {
    return screen_title(lesson_heading(lesson(), index_));
}

}  // namespace catmaze
