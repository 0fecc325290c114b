#include "engine/ui/forms/column.hpp"

#include <algorithm>

#include "engine/ui/widgets.hpp"

namespace engine {
namespace {

/// Room for the focus ring, which the edge of the viewport would cut off.
constexpr int ring_room = 5;

}  // namespace

Column::Column(Ui& ui, Box viewport)
    : ui_(ui),
      viewport_(viewport),
      rest_(ui.begin_scroll(viewport.inset(-ring_room), ui.measured_height() + 2 * ring_room)
                .inset(ring_room)) {}

Box Column::row(int height, int gap) {
    height_ += height + gap;
    last_gap_ = gap;
    return rest_.cut_top(height, gap);
}

std::vector<Box> Column::cells(int count, int least_width, int height, int gap) {
    const int most_across = std::max(1, (width() + gap) / (least_width + gap));
    const int down = std::max(1, (count + most_across - 1) / most_across);
    const int across = std::max(1, (count + down - 1) / down);
    std::vector<Box> boxes = row(down * (height + gap) - gap, gap).grid(across, down, gap);
    boxes.resize(count);
    return boxes;
}

Box Column::set_aside(int width, int height) {
    least_height_ = height_ + height;
    return rest_.cut_right(width, 3 * usual_gap).cut_top(height);
}

void Column::paragraph(std::string_view words, const TextStyle& style) {
    ui_.paragraph(row(ui_.height_of(words, style, width())), words, style);
}

Box Column::explained(int picture_width, int least_height, std::string_view words) {
    constexpr int gap = 12;
    constexpr TextStyle style{.size = 16, .align = Align::Left};
    Box whole =
        row(std::max(least_height, ui_.height_of(words, style, width() - picture_width - gap)));
    const Box picture = whole.cut_left(picture_width, gap);
    ui_.paragraph(whole, words, style);
    return picture.centred(picture_width, least_height);
}

void Column::end() {
    const int whole = std::max(height_ - last_gap_, least_height_);
    ui_.end_scroll();
    ui_.measure(whole);

    if (whole > viewport_.height && viewport_.height > 0) {
        const Box groove{viewport_.right() + 4, viewport_.y, 5, viewport_.height};
        const Box thumb{groove.x, groove.y + ui_.scroller().offset() * groove.height / whole,
                        groove.width, groove.height * groove.height / whole};
        ui_.fill(groove, 2, ui_.palette().well);
        ui_.fill(thumb, 2, ui_.palette().soft_ink);
    }
}

Dialog::Dialog(Ui& ui, int width, std::string_view title)
    : Dialog(ui, show_frame(ui, width, title)) {}

Box Dialog::footer() {
    end();
    return footer_;
}

Dialog::Frame Dialog::show_frame(Ui& ui, int width, std::string_view title) {
    constexpr int gap = 10;
    const Box screen = ui.screen().inset(6);
    const bool is_small = std::min(screen.width, screen.height) < 500;
    const int margin = is_small ? 10 : 18;
    const int title_height = is_small ? 30 : 44;
    const int footer_height = is_small ? 46 : 52;

    dim(ui);
    const Box whole = screen.centred(
        width, height_wanted(ui) + title_height + footer_height + 2 * (gap + margin) + 4);
    card(ui, whole, 26);

    Box room = whole.inset(margin + 8, margin);
    room.cut_bottom(4);
    ui.label(room.cut_top(title_height, gap), title, {is_small ? 24 : 32, Weight::Bold});
    const Box last_row = room.cut_bottom(footer_height, gap);
    return {room, last_row};
}

}  // namespace engine
