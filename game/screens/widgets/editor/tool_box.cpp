#include "game/screens/widgets/editor/tool_box.hpp"

#include <fmt/core.h>

#include "game/view/art/tile_art.hpp"
#include "game/view/level_view.hpp"

namespace catmaze {
namespace {

constexpr std::array brush_ids{ToolBox::first_id, "edit.mud",   "edit.floor",
                               "edit.cat",        "edit.mouse", "edit.pan"};

std::optional<Tool> brush_at(std::size_t index) {
    return index + 1 < brush_ids.size() ? std::optional<Tool>{static_cast<Brush>(index)}
                                        : std::nullopt;
}

Box tool_button(Ui& ui, Box box, engine::Response response, bool chosen) {
    return raised_block(ui, box, response, chosen ? Emphasis::Main : Emphasis::Plain);
}

}  // namespace

Message ToolBox::guide(const AppServices& app) const {
    if (const Piece* const piece = tool_ ? std::get_if<Piece>(&*tool_) : nullptr) {
        return message(fmt::format("piece.{}", info(*piece).name));
    }
    constexpr std::array guides{"edit.guide", "edit.guide_pad", "edit.guide_touch"};
    const std::size_t brush =
        tool_ ? static_cast<std::size_t>(std::get<Brush>(*tool_)) : brush_ids.size() - 1;
    return message("notice.then", message(brush_ids.at(brush)),
                   message(guides[static_cast<std::size_t>(app.device())]));
}

void ToolBox::take_keys(Ui& ui) {
    if (ui.take(Key::PadX)) {
        const Brush* const brush = tool_ ? std::get_if<Brush>(&*tool_) : nullptr;
        tool_ = brush_at(
            brush != nullptr ? (static_cast<std::size_t>(*brush) + 1) % (brush_ids.size() - 1) : 0);
    }
    for (std::size_t index = 0; index < brushes_shown_; ++index) {
        if (ui.take(static_cast<Key>(static_cast<std::size_t>(Key::Digit1) + index))) {
            tool_ = brush_at(index);
        }
    }
}

bool ToolBox::lay_out(Ui& ui, std::span<const Box> places, AppServices& app, MazeEditor& editor) {
    const SceneStyle& style = style_of(editor.maze());
    const std::array icons{tile_sprite({Tile::Wall}, style),
                           tile_sprite({Tile::Mud}, style),
                           Sprite("modes/eraser"),
                           cat_face(app.cat()),
                           mouse_sprite(),
                           Sprite("icons/fit").tinted(colors::ink)};
    brushes_shown_ = places.size() - all_pieces.size() - 1;

    bool pressed = false;
    for (std::size_t index = 0; index < brushes_shown_; ++index) {
        const engine::Response response = ui.interact(brush_ids.at(index), places[index]);
        ui.sprite(icons.at(index),
                  tool_button(ui, places[index], response, tool_ == brush_at(index)).inset(4));
        if (response.clicked) {
            tool_ = brush_at(index);
            pressed = true;
        }
    }
    return show_pieces(ui, places.subspan(brushes_shown_), app, editor) || pressed;
}

bool ToolBox::show_pieces(Ui& ui, std::span<const Box> places, AppServices& app,
                          MazeEditor& editor) {
    const auto allowed = [&](Piece piece) {
        const std::optional<Message> refusal = editor.refusal(piece);
        if (refusal) {
            app.notices().say(*refusal);
        }
        return !refusal;
    };

    bool pressed = false;
    for (std::size_t index = 0; index < all_pieces.size(); ++index) {
        const PieceInfo& entry = all_pieces[index];
        const engine::Response response =
            ui.interact(fmt::format("edit.piece.{}", entry.symbol), places[index]);
        ui.sprite(piece_sprite(entry.piece),
                  tool_button(ui, places[index], response, tool_ == Tool{entry.piece}).inset(2));
        if (response.clicked && allowed(entry.piece)) {
            tool_ = entry.piece;
            pressed = true;
        }
    }

    const bool runs = editor.maze().pieces.mouse_runs;
    const engine::Response response = ui.interact("edit.runner", places.back());
    ui.sprite(running_mouse_sprite(), tool_button(ui, places.back(), response, runs).inset(2));
    if (response.clicked && allowed({Piece::Kind::Dog})) {
        app.notices().say(message(runs ? "piece.sitter" : "piece.runner"));
        editor.toggle_running_mouse();
        pressed = true;
    }
    return pressed;
}

}  // namespace catmaze
