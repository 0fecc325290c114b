#include "game/files/writing/worksheet.hpp"

#include "engine/core/strings.hpp"
#include "engine/core/text.hpp"
#include "game/files/writing/maze_picture.hpp"
#include "game/files/writing/worksheet_parts.hpp"

namespace catmaze {
namespace {

// In points.
constexpr double page_margin = 40;
constexpr double heading_height = 54;
constexpr double caption_height = 24;
constexpr double creature_room = 30;
constexpr double smallest_cell = 4.5;

constexpr engine::Color answer_ink = engine::Color::hex(0xe0447a);

Vec2 page_size(Paper paper) {
    return paper == Paper::A4 ? Vec2{595.28, 841.89} : Vec2{612, 792};
}

Area slot_of(const Worksheet& sheet, int index) {
    const int across = sheet.per_page >= 4 ? 2 : 1;
    const int down = sheet.per_page / across;
    const Vec2 room =
        page_size(sheet.paper) - Vec2{2 * page_margin, 2 * page_margin + heading_height};
    const Vec2 size{room.x / across, room.y / down};
    const int row = index / across;
    return {{page_margin + index % across * size.x, page_margin + heading_height + row * size.y},
            size};
}

/// What is left for the maze itself.
Vec2 maze_room(Area slot) {
    return slot.size - Vec2{2 * creature_room, caption_height + 16};
}

class SheetPainter {
public:
    SheetPainter(const Worksheet& sheet, const Sink& sink)
        : sheet_(sheet),
          strings_(sheet.language),
          drawing_(Drawing::Kind::Pdf, page_size(sheet.paper), sink) {}

    void paint(int number, bool answers) {
        const int place = number % sheet_.per_page;
        if (place == 0) {
            paint_heading(answers);
        }
        MazeCode code = sheet_.first;
        code.seed += static_cast<std::uint64_t>(number);
        const Puzzle puzzle = prepare({code}).value();

        Area slot = slot_of(sheet_, place);
        if (sheet_.table) {
            const bool beside = sheet_.per_page == 2;
            const Vec2 for_maze = beside ? Vec2{0.46 * slot.size.x, slot.size.y}
                                         : Vec2{slot.size.x, 0.5 * slot.size.y};
            const Vec2 shift = beside ? Vec2{for_maze.x, 0} : Vec2{0, for_maze.y};
            paint_table(drawing_, puzzle, {slot.corner + shift, slot.size - shift}, answers);
            slot.size = for_maze;
        }
        paint_maze(puzzle, slot, number, answers);
        if (place + 1 == sheet_.per_page || number + 1 == sheet_.count) {
            drawing_.end_page();
        }
    }

    void finish() { drawing_.finish(); }

private:
    void paint_heading(bool answers) {
        const double width = page_size(sheet_.paper).x - 2 * page_margin;
        const engine::Message title = sheet_.title.empty() ? engine::message("game.name")
                                                           : engine::Message::literal(sheet_.title);
        drawing_.text(strings_.text(answers ? engine::message("sheet.answers", title) : title),
                      {page_margin + width / 2, page_margin + 16}, 20, width);
        drawing_.text(
            strings_.text(engine::message(sheet_.table ? "sheet.table_task" : "sheet.task")),
            {page_margin + width / 2, page_margin + 34}, 10, width);
        if (sheet_.first.mud > 0) {
            drawing_.text(strings_.text(engine::message("sheet.mud")),
                          {page_margin + width / 2, page_margin + 47}, 10, width);
        }
    }

    void paint_maze(const Puzzle& puzzle, Area slot, int number, bool answers) {
        const Maze& maze = *puzzle.maze;
        const Vec2 tiles = to_vec2({maze.grid.size().width, maze.grid.size().height});
        const double side =
            std::min({maze_room(slot).x / tiles.x, maze_room(slot).y / tiles.y, 28.0});
        const Vec2 origin =
            slot.corner + (slot.size - Vec2{0, caption_height} - tiles * side) * 0.5;

        paint_mud(drawing_, maze.grid, origin, side);
        if (sheet_.table) {
            paint_squared_paper(drawing_, maze.grid, origin, side);
        }
        paint_walls(drawing_, maze.grid, origin, side);
        if (answers) {
            trace_route(drawing_, maze.start, *puzzle.best, origin, side);
            drawing_.stroke(answer_ink, std::clamp(0.25 * side, 0.9, 3.0));
        }

        const double creature = std::clamp(1.8 * side, 20.0, creature_room);
        const Vec2 outward{sheet_.table ? 0 : creature / 2 + 1, 0};
        const double size = sheet_.table ? side : creature;
        drawing_.sprite(printed_cat(), origin + centre_of(maze.start) * side - outward, size);
        drawing_.sprite(printed_mouse(), origin + centre_of(maze.goal) * side + outward, size);
        drawing_.text(
            strings_.text(engine::message("sheet.caption", number + 1, puzzle.origin.name())),
            origin + Vec2{tiles.x * side / 2, tiles.y * side + 14}, 9, slot.size.x - 10);
    }

    const Worksheet& sheet_;
    engine::Strings strings_;
    Drawing drawing_;
};

}  // namespace

Size most_cells_on_paper(const Worksheet& sheet) {
    const Vec2 room = maze_room(slot_of(sheet, 0));
    return {engine::floor_to_int(room.x / smallest_cell),
            engine::floor_to_int(room.y / smallest_cell)};
}

void write_worksheet(const Worksheet& sheet, const Sink& sink,
                     const std::function<void(double)>& progress) {
    SheetPainter painter(sheet, sink);
    const int total = sheet.count * (sheet.solutions || sheet.table ? 2 : 1);
    for (int done = 0; done < total; ++done) {
        painter.paint(done % sheet.count, done >= sheet.count);
        if (progress) {
            progress(static_cast<double>(done) / total);
        }
    }
    painter.finish();
}

}  // namespace catmaze
