#include "engine/ui/widgets.hpp"

namespace engine {
namespace {

constexpr Color white = Color::hex(0xffffff);

int radius_for(Box box) {
    return std::clamp(box.height / 4 + 1, 7, 16);
}

}  // namespace

void card(Ui& ui, Box box, int radius) {
    // Only the lip of the shadow shows, and blending the rest would be wasted.
    Box shadow = box.moved(0, 5);
    ui.fill(shadow.cut_bottom(2 * radius), radius, ui.palette().shadow);
    ui.fill(box, radius, ui.palette().card);
}

void dim(Ui& ui, double amount) {
    ui.fill(ui.screen().inset(-1), 0, ui.palette().shadow.faded(1.4 * amount));
}

Box dialog(Ui& ui, int width, int height, std::string_view title) {
    dim(ui);
    const Box whole = ui.screen().inset(10).centred(width, height);
    card(ui, whole, 28);
    Box room = whole.inset(28, 20);
    ui.label(room.cut_top(46, 10), title, {32, Weight::Bold});
    return room;
}

void focus_ring(Ui& ui, Box box, int radius, Response response) {
    if (response.focused && ui.keys_in_use()) {
        ui.outline(box.inset(-5), radius + 5, 3, ui.palette().focus);
    }
}

Box raised_block(Ui& ui, Box box, Response response, Emphasis emphasis) {
    const Palette& palette = ui.palette();
    const bool main = emphasis == Emphasis::Main;
    const int radius = radius_for(box);
    const int depth = box.height >= 40 ? 5 : 3;

    Color color = main ? palette.accent : palette.button;
    if (response.hovered) {
        color = main ? mix(color, white, 0.18) : mix(color, palette.accent, 0.16);
    }
    Box top = box.moved(0, response.held ? depth - 1 : 0);
    top.height -= depth;

    focus_ring(ui, box, radius, response);
    ui.fill({box.x, box.y + depth, box.width, box.height - depth}, radius,
            main ? palette.accent_edge : palette.button_edge);
    ui.fill(top, radius, color);
    return top;
}

bool button(Ui& ui, const std::string& id, Box box, std::string_view label, Emphasis emphasis,
            Reach reach) {
    const Response response = ui.interact(id, box, reach);
    const int size = std::max(16, box.height * (emphasis == Emphasis::Main ? 42 : 37) / 100);
    ui.label(raised_block(ui, box, response, emphasis).inset(8, 0), label, {size, Weight::Bold});
    return response.clicked;
}

bool icon_button(Ui& ui, const std::string& id, Box box, const Sprite& icon, Reach reach) {
    const Response response = ui.interact(id, box, reach);
    ui.sprite(icon.tinted(ui.palette().ink), raised_block(ui, box, response).inset(box.height / 6));
    return response.clicked;
}

bool toggle(Ui& ui, const std::string& id, Box box, std::string_view label, bool on,
            std::optional<Color> label_color) {
    constexpr int width = 54;
    constexpr int height = 30;
    const Palette& palette = ui.palette();
    const Response response = ui.interact(id, box);
    const Box track = box.cut_right(width, 10).centred(width, height);
    const double along = ui.ease(id, on ? 1 : 0);

    ui.label(box, label, {18, Weight::Bold, Align::Left, label_color});
    focus_ring(ui, track, height / 2, response);
    const Color color = mix(palette.button_edge, palette.accent, along);
    ui.fill(track, height / 2, response.hovered ? mix(color, white, 0.2) : color);
    const Box knob =
        Box{track.x + round_to_int(along * (width - height)), track.y, height, height}.inset(3);
    ui.fill(knob, height, white);
    if (on) {
        ui.sprite(Sprite("icons/tick").tinted(palette.accent_edge), knob.inset(4));
    }
    return response.clicked;
}

int step_arrows(Ui& ui, const std::string& id, Box& box) {
    const int side = box.height;
    const bool less = icon_button(ui, id + ".less", box.cut_left(side, 2), Sprite("icons/left"));
    const bool more = icon_button(ui, id + ".more", box.cut_right(side, 2), Sprite("icons/right"));
    return static_cast<int>(more) - static_cast<int>(less);
}

int stepper(Ui& ui, const std::string& id, Box box, std::string_view value, Reach reach) {
    const Response response = ui.interact(id, box, reach);
    focus_ring(ui, box, radius_for(box), response);
    ui.fill(box, radius_for(box), ui.palette().well);
    const int clicked_step = step_arrows(ui, id, box);
    ui.label(box, value, {box.height < 36 ? 16 : 17, Weight::Bold});

    if (const int key_step = response.focused ? ui.take_sideways() : 0) {
        ui.note_activation();
        return key_step;
    }
    return response.clicked ? 1 : clicked_step;
}

std::optional<double> slider(Ui& ui, Box box, Response response, double fraction) {
    constexpr int knob_side = 22;
    const Palette& palette = ui.palette();
    const Box track = box.centred(box.width - knob_side, 8);
    Box done = track;
    done.width = round_to_int(track.width * fraction);
    const Box knob{done.right() - knob_side / 2, track.y + 4 - knob_side / 2, knob_side, knob_side};

    ui.fill(track, 4, palette.button_edge);
    ui.fill(done, 4, palette.accent);
    focus_ring(ui, knob, knob_side / 2, response);
    ui.fill(knob, knob_side, palette.ink);
    ui.fill(knob.inset(2), knob_side, palette.accent);
    if (!response.held) {
        return std::nullopt;
    }
    const Rect pixels = ui.to_pixels(track);
    return std::clamp(static_cast<double>(ui.input().pointer.position.x - pixels.x) / pixels.width,
                      0.0, 1.0);
}

Box labelled(Ui& ui, Box row, std::string_view label, int control_width) {
    const Box control = row.cut_right(control_width, 10);
    ui.label(row, label, {18, Weight::Bold, Align::Left});
    return control;
}

void keycap(Ui& ui, Box box, std::string_view label, Response response) {
    ui.label(raised_block(ui, box, response).inset(3, 0), label, {15, Weight::Bold});
}

}  // namespace engine
