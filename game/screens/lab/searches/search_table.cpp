#include "game/screens/lab/searches/search_table.hpp"

#include "game/screens/lab/searches/narration.hpp"
#include "game/view/search_view.hpp"

namespace catmaze {
namespace {

constexpr int table_row = 24;

using Cells = std::array<std::string, 5>;

void show_cells(Ui& ui, Box row, const Cells& cells, bool heading) {
    const std::vector<Box> columns = row.columns(5, 0);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool is_place = index < 2;
        // Numbers in the thousands would not shrink far enough by themselves.
        const int size = std::min(16, columns[index].width * 8 /
                                          (5 * std::max(1, static_cast<int>(cells[index].size()))));
        ui.label(columns[index], cells[index],
                 {size, heading || index == 4 ? Weight::Bold : Weight::Regular, Align::Centre,
                  is_place ? colors::soft_ink : colors::ink});
    }
}

void show_visit(Ui& ui, Box row, const SearchRecording& search, const Visit& visit) {
    const Point place = search.on_ground(visit.place);
    show_cells(ui, row,
               {std::to_string(place.x), std::to_string(place.y), std::to_string(visit.g),
                figure_text(visit.h), figure_text(visit.g + visit.h)},
               false);
}

void show_open_list(Ui& ui, Box room, const SearchRecording& search, int step) {
    const int count = search.open_count(step);
    const int rows = room.height / table_row;
    const int shown = count > rows ? rows - 1 : count;
    if (shown > 0 && step < search.steps()) {
        // The next to be taken. It is still open, so it is not gold.
        ui.fill({room.x, room.y, room.width, table_row}, 8, colors::white);
        ui.outline({room.x, room.y, room.width, table_row}, 8, 2, colors::blue);
    }
    for (const Visit& visit : search.open_list(step, std::max(0, shown))) {
        show_visit(ui, room.cut_top(table_row), search, visit);
    }
    if (shown < count) {
        ui.label(room.cut_top(table_row), ui.text("lab.more", count - shown),
                 {.size = 15, .color = colors::soft_ink});
    }
}

}  // namespace

void SearchTable::lay_out(Ui& ui, Box box, Panels& panels, int step) {
    card(ui, box, 18);
    const SearchStory* const story = panels.story();
    if (story == nullptr) {
        return;
    }

    Box room = box.inset(8);
    const bool tracing = story->traced_by(step) > 0;
    if (panels.race().has_rivals()) {
        panels.show_switch(ui, room.cut_top(finger_size, 2));
    }
    ui.label(room.cut_top(28), ui.text(tracing ? "lab.route" : "lab.open_list"),
             {18, Weight::Bold});
    const Box heading = room.cut_top(table_row, 2);
    ui.fill(heading, 8, colors::floor);
    show_cells(ui, heading, {"x", "y", "g", "h", "f"}, true);

    if (tracing) {
        show_route(ui, room, *story, step);
    } else {
        show_open_list(ui, room, story->search(), step);
    }
}

void SearchTable::show_route(Ui& ui, Box room, const SearchStory& story, int step) {
    // The tile that was traced last is on top, so the finished table reads from the start.
    const int traced = story.traced_by(step);
    int rows = room.height / table_row;
    if (traced > rows) {
        const Box pager = room.cut_bottom(finger_size);
        rows = std::max(1, room.height / table_row);
        const int pages = (traced + rows - 1) / rows;
        page_ = step < story.length() || page_ >= pages ? 0 : page_;
        page_ = (page_ + stepper(ui, "table.page", pager, ui.text("lab.page", page_ + 1, pages)) +
                 pages) %
                pages;
    } else {
        page_ = 0;
    }

    const int first = story.route_tiles() - traced + page_ * rows;
    for (int index = first; index < std::min(first + rows, story.route_tiles()); ++index) {
        show_visit(ui, room.cut_top(table_row), story.search(), story.route_visit(index));
    }
}

void show_key(Ui& ui, Box row) {
    // In a narrow window the help button has to do instead.
    constexpr int width = 250;
    const std::vector<Box> places = row.cut_left(width).columns(3, 4);
    const std::array<std::pair<TileState, const char*>, 3> kinds{
        {{TileState::Open, "lab.state_open"},
         {TileState::Current, "lab.state_current"},
         {TileState::Closed, "lab.state_closed"}}};
    for (std::size_t index = 0; index < kinds.size() && row.width >= 0; ++index) {
        Box place = places[index];
        ui.sprite(state_sprite(kinds[index].first), place.cut_left(22, 4));
        ui.label(place, ui.text(kinds[index].second),
                 {15, Weight::Regular, Align::Left, colors::table_text});
    }
}

}  // namespace catmaze
