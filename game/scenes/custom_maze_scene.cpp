#include "game/scenes/custom_maze_scene.hpp"

#include "engine/core/text.hpp"
#include "game/scenes/labels.hpp"
#include "game/scenes/menu.hpp"
#include "game/scenes/start.hpp"

namespace catmaze {
namespace {

constexpr int control_width = 380;
constexpr int form_row = 42;
constexpr std::array percentages{0, 5, 10, 20, 30, 40, 50, 75, 100};

/// Runs `read`, and returns its complaint if it has one.
std::optional<Message> fault_of(auto read) {
    try {
        read();
    } catch (const engine::Error& error) {
        return error.message();
    }
    return std::nullopt;
}

void show_fault(Ui& ui, Box box, const std::optional<Message>& fault) {
    if (fault) {
        ui.paragraph(box, ui.text(*fault), {15, Weight::Bold, Align::Right, colors::warning});
    }
}

}  // namespace

Transition CustomMazeScene::lay_out(Ui& ui) {
    Box room = dialog(ui, 620, 570, ui.text("custom.title"));
    bool entered = side_row(ui, room, width_);
    entered = side_row(ui, room, height_) || entered;
    choice_rows(ui, room);
    entered = seed_row(ui, room) || entered;

    Menu menu(ui);
    menu.row(room.cut_bottom(56), {{"custom.play", [&] { return play(ui); }, Emphasis::Main},
                                   {"button.back", Transition::pop}});
    menu.on_back(Transition::pop);
    return entered ? play(ui) : menu.choice();
}

bool CustomMazeScene::side_row(Ui& ui, Box& room, Entry& entry) {
    Box control = labelled(ui, room.cut_top(form_row), ui.text(entry.id), control_width);
    const std::string before = entry.field.text();
    const int key_step = ui.has_focus(entry.id) ? ui.take_sideways() : 0;
    if (const int step = key_step + step_arrows(ui, entry.id, control); step != 0) {
        const int side =
            std::clamp(engine::parse_number<int>(before).value_or(1), 0, most_cells_a_side + 1);
        entry.field.set_text(
            std::to_string(std::clamp(side + step, 1, code_.generator->most_cells)));
    }

    const bool entered = entry.field.lay_out(ui, entry.id, control.inset(4, 0),
                                             {.faulty = entry.fault.has_value()}, shell_.window());
    if (entry.field.text() != before) {
        forget_typed_code();
        read_sides();
    }
    show_fault(ui, room.cut_top(26), entry.fault);
    return entered;
}

void CustomMazeScene::choice_rows(Ui& ui, Box& room) {
    const auto step_of = [&](const char* id, const Message& value) {
        const Box control = labelled(ui, room.cut_top(form_row, 10), ui.text(id), control_width);
        const int step = stepper(ui, id, control, ui.text(value));
        if (step != 0) {
            forget_typed_code();
        }
        return step;
    };
    if (const int step = step_of("custom.generator", generator_label(*code_.generator))) {
        code_.generator = &cycled(all_generators(), *code_.generator, step);
        read_sides();
    }
    if (const int step = step_of("custom.loops", message("custom.loops_value", code_.loops))) {
        code_.loops = stepped(percentages, code_.loops, step);
    }
    if (const int step = step_of("custom.mud", message("custom.mud_value", code_.mud))) {
        code_.mud = stepped(percentages, code_.mud, step);
    }
}

bool CustomMazeScene::seed_row(Ui& ui, Box& room) {
    const Box control = labelled(ui, room.cut_top(form_row), ui.text(seed_.id), control_width);
    const std::string before = seed_.field.text();
    const bool entered = seed_.field.lay_out(ui, seed_.id, control,
                                             {ui.text("custom.seed_hint"), seed_.fault.has_value()},
                                             shell_.window());
    if (seed_.field.text() != before) {
        read_seed();
        // A code is wrong until its last letter is typed, so the complaint waits for Play.
        seed_.fault.reset();
    }
    show_fault(ui, room.cut_top(66), seed_.fault);
    return entered;
}

void CustomMazeScene::read_sides() {
    const auto read = [this](Entry& entry, int& side) {
        entry.fault = fault_of([&] {
            side = parse_side(entry.field.text());
            check_size(*code_.generator, {side, 1});
        });
    };
    read(width_, code_.cells.width);
    read(height_, code_.cells.height);
}

void CustomMazeScene::read_seed() {
    const std::string_view text = engine::trim(seed_.field.text());
    holds_code_ = false;
    seed_.fault = fault_of([&] {
        if (looks_like_code(engine::to_lower(text))) {
            code_ = parse_code(text);
            holds_code_ = true;
            width_.field.set_text(std::to_string(code_.cells.width));
            height_.field.set_text(std::to_string(code_.cells.height));
            read_sides();
        } else if (!text.empty()) {
            code_.seed = parse_seed(text);
        }
    });
}

void CustomMazeScene::forget_typed_code() {
    if (std::exchange(holds_code_, false)) {
        seed_.field.set_text(std::to_string(code_.seed));
    }
}

Transition CustomMazeScene::play(Ui& ui) {
    read_seed();
    read_sides();
    for (const Entry* entry : {&width_, &height_, &seed_}) {
        if (entry->fault) {
            ui.focus(entry->id);
            shell_.play(Sound::Bump);
            return Transition::stay();
        }
    }
    if (engine::trim(seed_.field.text()).empty()) {
        code_.seed = shell_.new_seed();
    }
    return start_maze(shell_, {code_});
}

}  // namespace catmaze
