#include "game/screens/editing/tool_box.hpp"

#include <fmt/core.h>

#include "game/screens/common/menu.hpp"
#include "game/view/art/tile_art.hpp"
#include "game/view/level_view.hpp"
#include "game/view/search/search_sketch.hpp"

namespace catmaze {
namespace {

constexpr std::array brush_ids{ToolBox::first_id, "edit.mud",   "edit.floor",
                               "edit.cat",        "edit.mouse", "edit.pan"};

std::optional<Tool> brush_at(std::size_t index) {
    return index + 1 < brush_ids.size() ? std::optional<Tool>{static_cast<Brush>(index)}
                                        : std::nullopt;
}

/// Says why not, if it is not.
bool is_allowed(engine::Notices& notices, const MazeEditor& editor, Tool tool) {
    const std::optional<Message> refusal = editor.refusal(tool);
    if (refusal) {
        notices.say(*refusal);
    }
    return !refusal;
}

Box tool_button(Ui& ui, Box box, engine::Response response, bool chosen) {
    return raised_block(ui, box, response, chosen ? Emphasis::Main : Emphasis::Plain);
}

}  // namespace

Message ToolBox::guide(Device device) const {
    if (const Piece* const piece = tool_ ? std::get_if<Piece>(&*tool_) : nullptr) {
        return message(fmt::format("piece.{}", info(*piece).name));
    }
    if (const Ground* const ground = tool_ ? std::get_if<Ground>(&*tool_) : nullptr) {
        return message("edit.ground", ground->cost);
    }
    if (tool_ == Tool{ExtraGoal{}}) {
        return message("edit.goal");
    }
    constexpr std::array guides{"edit.guide", "edit.guide_pad", "edit.guide_touch",
                                "edit.guide_touch"};
    const std::size_t brush =
        tool_ ? static_cast<std::size_t>(std::get<Brush>(*tool_)) : brush_ids.size() - 1;
    return message("notice.then", message(brush_ids.at(brush)),
                   message(guides[static_cast<std::size_t>(device)]));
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

bool ToolBox::lay_out(Ui& ui, std::span<const Box> places, DressedCat cat, engine::Notices& notices,
                      MazeEditor& editor) {
    const SceneStyle& style = style_of(editor.maze());
    const std::array icons{tile_sprite({Tile::Wall}, style),
                           tile_sprite({Tile::Mud}, style),
                           Sprite("modes/eraser"),
                           cat_face(cat),
                           mouse_sprite(),
                           Sprite("icons/fit").tinted(colors::ink)};
    const bool is_lab = places.size() == count_in_the_lab;
    brushes_shown_ = brush_ids.size() - (is_lab ? 0 : 1);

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
    pressed =
        (is_lab && show_course_tools(ui, places.subspan(brushes_shown_, 2), notices, editor)) ||
        pressed;
    return show_pieces(ui, places.last(all_pieces.size() + 1), notices, editor) || pressed;
}

bool ToolBox::show_course_tools(Ui& ui, std::span<const Box> places, engine::Notices& notices,
                                const MazeEditor& editor) {
    const engine::Response ground = ui.interact("edit.ground", places[0]);
    const Box face = tool_button(ui, places[0], ground, tool_ == Tool{ground_}).inset(4);
    ui.fill(face, 8, terrain_color(ground_.cost));
    ui.label(face, std::to_string(ground_.cost), {22, Weight::Bold});
    if (ground.clicked) {
        ground_.cost =
            tool_ == Tool{ground_} ? ground_.cost % highest_terrain_cost + 1 : ground_.cost;
        if (is_allowed(notices, editor, ground_)) {
            tool_ = ground_;
        }
    }

    const engine::Response goal = ui.interact("edit.goal", places[1]);
    const Box other = tool_button(ui, places[1], goal, tool_ == Tool{ExtraGoal{}}).inset(2);
    ui.sprite(mouse_sprite().group(icon_sprite("plus").transformed("scale(0.5)"), ""), other);
    if (goal.clicked && is_allowed(notices, editor, ExtraGoal{})) {
        tool_ = ExtraGoal{};
    }
    return ground.clicked || goal.clicked;
}

bool ToolBox::show_pieces(Ui& ui, std::span<const Box> places, engine::Notices& notices,
                          MazeEditor& editor) {
    bool pressed = false;
    for (std::size_t index = 0; index < all_pieces.size(); ++index) {
        const PieceInfo& entry = all_pieces[index];
        const engine::Response response =
            ui.interact(fmt::format("edit.piece.{}", entry.symbol), places[index]);
        ui.sprite(piece_sprite(entry.piece),
                  tool_button(ui, places[index], response, tool_ == Tool{entry.piece}).inset(2));
        if (response.clicked && is_allowed(notices, editor, entry.piece)) {
            tool_ = entry.piece;
            pressed = true;
        }
    }

    const bool runs = editor.maze().pieces().mouse_runs;
    const engine::Response response = ui.interact("edit.runner", places.back());
    ui.sprite(running_mouse_sprite(), tool_button(ui, places.back(), response, runs).inset(2));
    if (response.clicked && is_allowed(notices, editor, Piece{Piece::Kind::Dog})) {
        notices.say(message(runs ? "piece.sitter" : "piece.runner"));
        editor.toggle_running_mouse();
        pressed = true;
    }
    return pressed;
}

}  // namespace catmaze
