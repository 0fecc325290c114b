#include "game/screens/maker/maker_layout.hpp"

#include "game/screens/common/menu.hpp"

namespace catmaze {
namespace {

constexpr int tray_rim = 7;
constexpr int tray_gap = 2;

/// Cuts a card with a grid of square places off the bottom of a tall room, or off the left of a
/// wide one.
std::vector<Box> cut_tray(Ui& ui, Box& room, int count, int most_side) {
    const bool is_below = room.is_tall();
    const int length = (is_below ? room.width : room.height) - 2 * tray_rim + tray_gap;
    const int most_along = length / (std::max(finger_size, most_side * 5 / 6) + tray_gap);
    const int lines = (count + most_along - 1) / most_along;
    const int along = (count + lines - 1) / lines;
    const int pitch = std::min(length / along, most_side + tray_gap);

    const int depth = lines * pitch - tray_gap + 2 * tray_rim;
    const int extent = along * pitch - tray_gap + 2 * tray_rim;
    const Box tray = is_below ? room.cut_bottom(depth, 6).centred(extent, depth)
                              : room.cut_left(depth, 6).centred(depth, extent);
    card(ui, tray, 18);
    const Box places = tray.inset(tray_rim).moved(0, -1);
    return is_below ? places.grid(along, lines, tray_gap) : places.grid(lines, along, tray_gap);
}

}  // namespace

MakerLayout::MakerLayout(Ui& ui, int brush_count, int action_count)
    : board(ui.screen().inset(scene_margin(ui))) {
    bar = board.cut_top(bar_height(ui), 6);
    if (board.width >= 900 && board.height >= 540) {
        constexpr int action_height = 88;
        const Box tray = board.cut_right(88, 6).centred(88, action_count * action_height + 12);
        card(ui, tray, 18);
        actions = tray.inset(4, 6).grid(1, action_count, 2);
        brushes = cut_tray(ui, board, brush_count, 72);
    } else {
        brushes = cut_tray(ui, board, brush_count + action_count,
                           board.width > 700 && board.height > 700 ? 64 : 50);
        actions.assign(brushes.begin() + brush_count, brushes.end());
    }
    brushes.resize(brush_count);
    verdict = board.cut_bottom(is_low(ui) || is_narrow(ui) ? 32 : 40, 4);
}

}  // namespace catmaze
