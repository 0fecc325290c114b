#include "game/screens/maker/custom_maze_screen.hpp"

#include "engine/core/text/text.hpp"
#include "game/app/app_services.hpp"
#include "game/screens/common/labels.hpp"
#include "game/screens/common/menu.hpp"
#include "game/screens/common/setting_rows.hpp"
#include "game/screens/dialogs/loading_screen.hpp"

namespace catmaze {
namespace {

constexpr std::array percentages{0, 5, 10, 20, 30, 40, 50, 75, 100};

}  // namespace

Transition CustomMazeScreen::lay_out(Ui& ui) {
    Dialog dialog(ui, 600, ui.text("custom.title"));
    ui.focus_first(width_.id);
    Menu menu(ui);
    shape_row(ui, dialog, menu);
    const bool is_round = picker_.shape() == Shape::Round;
    width_.label = is_round ? "custom.rings" : width_.id;
    bool entered = side_row(ui, dialog, width_);
    entered = (!is_round && side_row(ui, dialog, height_)) || entered;
    choice_rows(ui, dialog);
    entered = seed_row(ui, dialog) || entered;

    menu.row(dialog.footer(), {{"custom.play", [&] { return play(ui); }, Emphasis::Main},
                               {"button.back", Transition::pop}});
    menu.on_back(Transition::pop);
    return entered ? play(ui) : menu.choice();
}

void CustomMazeScreen::shape_row(Ui& ui, Column& column, Menu& menu) {
    if (!picker_.lay_out(ui, column, menu)) {
        return;
    }
    forget_typed_code();
    code_.generator = &generator_for(picker_, *code_.generator, 0);
    seed_.check([this] {
        const MazeForm form = picker_.forms().front();
        if (!size_is_chosen_) {
            show_size(form.fitting_size(usual_size));
        }
    });
    // The letters or the picture may be still to come, so the complaint waits for Play.
    seed_.fault.reset();
    read_sides();
}

void CustomMazeScreen::show_size(Size cells) {
    width_.field.set_text(std::to_string(cells.width));
    height_.field.set_text(std::to_string(cells.height));
    read_sides();
}

bool CustomMazeScreen::side_row(Ui& ui, Column& column, FormField& entry) {
    const FormField::Result result = entry.number_row(ui, column, code_.generator->most_cells);
    if (result.changed) {
        size_is_chosen_ = true;
        forget_typed_code();
        read_sides();
    }
    return result.entered;
}

void CustomMazeScreen::choice_rows(Ui& ui, Column& column) {
    const auto step_of = [&](const char* id, const Message& value) {
        const int step = stepper_row(ui, column.row(), id, value);
        if (step != 0) {
            forget_typed_code();
        }
        return step;
    };
    if (const int step = step_of("custom.generator", generator_label(*code_.generator))) {
        code_.generator = &generator_for(picker_, *code_.generator, step);
        read_sides();
    }
    if (const int step = step_of("custom.loops", message("custom.loops_value", code_.loops))) {
        code_.loops = stepped(percentages, code_.loops, step);
    }
    if (const int step = step_of("custom.mud", message("custom.mud_value", code_.mud))) {
        code_.mud = stepped(percentages, code_.mud, step);
    }
}

bool CustomMazeScreen::seed_row(Ui& ui, Column& column) {
    const FormField::Result result = seed_.text_row(ui, column, ui.text("custom.seed_hint"));
    if (result.changed) {
        read_seed();
        // A code is wrong until its last letter is typed, so the complaint waits for Play.
        seed_.fault.reset();
    }
    return result.entered;
}

void CustomMazeScreen::read_sides() {
    const auto read = [this](FormField& entry, int& side) {
        entry.check([&] {
            side = parse_side(entry.field.text());
            check_size(*code_.generator, {side, 1});
        });
    };
    read(width_, code_.cells.width);
    if (picker_.shape() == Shape::Round) {
        code_.cells.height = code_.cells.width;
        height_.fault.reset();
    } else {
        read(height_, code_.cells.height);
    }
}

void CustomMazeScreen::read_seed() {
    const std::string_view text = engine::trim(seed_.field.text());
    holds_code_ = false;
    seed_.check([&] {
        if (looks_like_code(engine::to_lower(text))) {
            code_ = parse_code(text);
            holds_code_ = true;
            size_is_chosen_ = true;
            picker_.choose(MazeForm::of(code_));
            show_size(code_.cells);
        } else if (!text.empty()) {
            code_.seed = parse_seed(text);
        }
    });
}

void CustomMazeScreen::forget_typed_code() {
    if (std::exchange(holds_code_, false)) {
        seed_.field.set_text(std::to_string(code_.seed));
        code_.ends = 0;
    }
}

Transition CustomMazeScreen::play(Ui& ui) {
    read_seed();
    read_sides();
    MazeForm form;
    if (!width_.fault && !height_.fault && !seed_.fault) {
        seed_.check([&] {
            form = picker_.forms().front();
            code_ = form.applied_to(code_);
        });
    }
    for (const FormField* entry : {&width_, &height_, &seed_}) {
        if (entry->fault) {
            ui.focus(entry->id);
            app_.play(Sound::Bump);
            return Transition::stay();
        }
    }
    if (engine::trim(seed_.field.text()).empty()) {
        code_.seed = app_.new_seed();
    }
    if (!form.silhouette) {
        return go::Play{{code_}};
    }
    return run_job(app_, form.silhouette->name(), pace_for(code_.extent()),
                   [form, code = code_](const Progress& progress) {
                       return goes(go::Play{form.source_for(code, progress)});
                   });
}

}  // namespace catmaze
