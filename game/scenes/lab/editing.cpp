#include "game/scenes/lab/editing.hpp"

#include "game/view/creatures.hpp"
#include "game/view/tile_art.hpp"

namespace catmaze {
namespace {

constexpr std::array brush_ids{"edit.wall", "edit.mud",   "edit.floor",
                               "edit.cat",  "edit.mouse", "edit.pan"};

std::optional<Brush> brush_at(std::size_t index) {
    return index + 1 < brush_ids.size() ? std::optional{static_cast<Brush>(index)} : std::nullopt;
}

}  // namespace

void Editing::take_input(Ui& ui, Box area, TwinBoards& boards, MazeEditor& editor) {
    ui.focus_first(id);
    if (ui.input().pointer.released) {
        ui.focus(id);
    }
    take_shortcuts(ui, editor);
    paint_by_pointer(ui, boards, editor);
    if (ui.has_focus(id)) {
        paint_by_keys(ui, boards, editor);
    }
    // A thin strip, so that the arrows can find their way between it and the controls round it.
    ui.interact(id, area.centred(area.width, 30));
}

void Editing::paint_by_pointer(Ui& ui, const TwinBoards& boards, MazeEditor& editor) {
    const engine::Pointer& pointer = ui.input().pointer;
    const auto hit = boards.under(pointer.position);
    if (stroke_ && !pointer.down) {
        stroke_.reset();
        editor.end_stroke();
    }
    if (!hit || !(pointer.moved || pointer.pressed)) {
        return;
    }

    if (pointer.pressed) {
        // The cat and the mouse can be picked up with any brush.
        const Maze& maze = editor.maze();
        stroke_ = hit->tile == maze.start ? Brush::Cat : brush_;
        stroke_ = hit->tile == maze.goal ? Brush::Mouse : stroke_;
        stroke_ = brush_ ? stroke_ : std::nullopt;
    }
    if (stroke_) {
        editor.apply_line(*stroke_, pointer.pressed || hit->side != side_ ? hit->tile : cursor_,
                          hit->tile);
    }
    cursor_ = hit->tile;
    side_ = hit->side;
}

void Editing::paint_by_keys(Ui& ui, TwinBoards& boards, MazeEditor& editor) {
    const bool pressed = ui.take(Key::Space) || ui.take(Key::Enter) || ui.take(Key::PadA);
    const bool held = std::ranges::any_of(ui.input().held, [](const engine::HeldKey& key) {
        return key.press.key == Key::Space || key.press.key == Key::PadA;
    });
    const std::optional<Direction> move = ui.take_arrow();
    if (move && editor.maze().grid.contains(cursor_ + *move)) {
        cursor_ = cursor_ + *move;
        boards.keep_in_sight(cursor_);
    }

    if (pressed) {
        editor.end_stroke();
    }
    if (brush_ && (pressed || (held && move))) {
        editor.apply(*brush_, cursor_);
    }
    if (!held && !stroke_) {
        editor.end_stroke();
    }
}

void Editing::take_shortcuts(Ui& ui, MazeEditor& editor) {
    const bool shift = ui.input().press && ui.input().press->shift;
    if (ui.take(Key::Y) || (shift && ui.take(Key::Z))) {
        editor.redo();
    } else if (ui.take(Key::Z)) {
        editor.undo();
    } else if (ui.take(Key::PadX)) {
        brush_ =
            brush_at(brush_ ? (static_cast<std::size_t>(*brush_) + 1) % (brush_ids.size() - 1) : 0);
    } else if (ui.take(Key::PadStart)) {
        ui.focus(ui.has_focus(id) ? brush_ids.front() : id);
    }
    for (std::size_t index = 0; index < brush_ids.size(); ++index) {
        if (ui.take(static_cast<Key>(static_cast<std::size_t>(Key::Digit1) + index))) {
            brush_ = brush_at(index);
        }
    }
}

void Editing::show_brushes(Ui& ui, Box row, Cat cat) {
    const std::array icons{tile_sprite({Tile::Wall}),
                           Sprite("tiles/mud"),
                           tile_sprite({Tile::Floor}),
                           cat_face(cat),
                           mouse_sprite(),
                           Sprite("icons/fit").tinted(colors::ink)};
    const std::vector<Box> places = row.columns(static_cast<int>(brush_ids.size()), 8);
    for (std::size_t index = 0; index < brush_ids.size(); ++index) {
        const engine::Response response = ui.interact(brush_ids[index], places[index]);
        const bool chosen = brush_ == brush_at(index);
        Box face =
            raised_block(ui, places[index], response, chosen ? Emphasis::Main : Emphasis::Plain)
                .inset(8, 4);
        ui.sprite(icons[index], face.cut_left(face.height, 2));
        ui.label(face, ui.text(brush_ids[index]), {16, Weight::Bold});
        if (response.clicked) {
            brush_ = brush_at(index);
            ui.focus(id);
        }
    }
}

}  // namespace catmaze
