#include "game/files/writing/worksheet.hpp"

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
#include "game/files/writing/sheet_maze.hpp"
#include "game/files/writing/worksheet_parts.hpp"

namespace catmaze {
namespace {

// In points.
constexpr double page_margin = 40;
constexpr double heading_height = 76;
constexpr double caption_height = 24;
constexpr double smallest_cell = 4.5;

/// With more cells a side than this, the table of g, h and f would not fit beside its maze.
constexpr int most_cells_for_a_table = 5;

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

/// What is left for the maze itself, when a creature stands `above_or_below` it.
Vec2 maze_room(Area slot, double above_or_below) {
    return slot.size - Vec2{2 * creature_room, caption_height + 16 + 2 * above_or_below};
}

void check_fit(const Worksheet& sheet, Size cells) {
    if (sheet.table &&
        (std::max(cells.width, cells.height) > most_cells_for_a_table || sheet.per_page > 2)) {
        throw engine::Error("error.sheet_table", most_cells_for_a_table,
                            2 * most_cells_for_a_table + 1);
    }
    const Vec2 room = maze_room(slot_of(sheet, 0), 0);
    const Size most{engine::floor_to_int(room.x / smallest_cell),
                    engine::floor_to_int(room.y / smallest_cell)};
    if (cells.width > most.width || cells.height > most.height) {
        throw engine::Error("error.sheet_too_fine", sheet.per_page, most.width, most.height,
                            2 * most.width + 1, 2 * most.height + 1);
    }
}

void check_printable(const Worksheet& sheet) {
    if (const MazeCode* const code = sheet.first.code()) {
        check_fit(sheet, code->cells);
    } else if (const NamedMaze* const own = sheet.first.named();
               own != nullptr && !own->maze->is_level()) {
        check_fit(sheet, {own->maze->grid.size().width / 2, own->maze->grid.size().height / 2});
    } else {
        throw engine::Error("error.sheet_level");
    }
}

Puzzle puzzle_for(const Worksheet& sheet, int number) {
    MazeSource source = sheet.first;
    if (auto* const code = std::get_if<MazeCode>(&source.maze)) {
        code->seed += static_cast<std::uint64_t>(number);
    }
    std::optional<Puzzle> puzzle = prepare(source);
    if (!puzzle) {
        throw engine::Error("error.no_route");
    }
    return std::move(*puzzle);
}

class SheetPainter {
public:
    SheetPainter(const Worksheet& sheet, const Sink& sink)
        : sheet_(sheet),
          strings_(sheet.language),
          document_(VectorDocument::Kind::Pdf, page_size(sheet.paper), sink) {}

    void paint(int number, bool answers) {
        const int place = number % sheet_.per_page;
        const Puzzle puzzle = puzzle_for(sheet_, number);
        if (place == 0) {
            const MazeCode* const code = sheet_.first.code();
            paint_heading(answers, code != nullptr ? code->mud > 0 : puzzle.has_mud);
        }

        Area slot = slot_of(sheet_, place);
        if (sheet_.table) {
            const bool beside = sheet_.per_page == 2;
            const Vec2 for_maze = beside ? Vec2{0.46 * slot.size.x, slot.size.y}
                                         : Vec2{slot.size.x, 0.5 * slot.size.y};
            const Vec2 shift = beside ? Vec2{for_maze.x, 0} : Vec2{0, for_maze.y};
            paint_table(document_, puzzle, {slot.corner + shift, slot.size - shift}, answers);
            slot.size = for_maze;
        }
        paint_maze(puzzle, slot, number, answers);
        if (place + 1 == sheet_.per_page || number + 1 == sheet_.count) {
            document_.end_page();
        }
    }

    void finish() { document_.finish(); }

private:
    void paint_heading(bool answers, bool has_mud) {
        const double width = page_size(sheet_.paper).x - 2 * page_margin;
        const auto line = [&](const engine::Message& words, double baseline, double size) {
            document_.text(strings_.text(words), {page_margin + width / 2, page_margin + baseline},
                           size, width);
        };
        const engine::Message title = sheet_.title.empty() ? engine::message("game.name")
                                                           : engine::Message::literal(sheet_.title);
        line(answers ? engine::message("sheet.answers", title) : title, 36, 20);
        line(engine::message(sheet_.table ? "sheet.table_task" : "sheet.task"), 55, 10);
        if (has_mud) {
            line(engine::message("sheet.mud"), 68, 10);
        }
        if (!answers) {
            paint_blank(document_, strings_.text(engine::message("sheet.name")),
                        {page_margin, page_margin + 6}, 210);
            paint_blank(document_, strings_.text(engine::message("sheet.date")),
                        {page_margin + width - 140, page_margin + 6}, 140);
        }
    }

    void paint_maze(const Puzzle& puzzle, Area slot, int number, bool answers) {
        const SheetMaze maze(puzzle, sheet_.table);
        const Size size = puzzle.maze->grid.size();
        const Vec2 tiles = to_vec2({size.width, size.height});
        const Vec2 room = maze_room(slot, maze.room_above_and_below());
        const double side =
            std::min({room.x / tiles.x, room.y / tiles.y, sheet_.table ? 36.0 : 64.0});
        const Vec2 origin =
            slot.corner + (slot.size - Vec2{0, caption_height} - tiles * side) * 0.5;

        maze.paint(document_, origin, side, answers);
        const engine::Message name = engine::Message::literal(puzzle.source.name());
        const bool is_copy = puzzle.source.code() == nullptr;
        document_.text(
            strings_.text(is_copy ? name : engine::message("sheet.caption", number + 1, name)),
            origin + Vec2{tiles.x * side / 2, tiles.y * side + maze.room_above_and_below() + 14}, 9,
            slot.size.x - 10);
    }

    const Worksheet& sheet_;
    engine::Strings strings_;
    VectorDocument document_;
};

}  // namespace

void write_worksheet(const Worksheet& sheet, const Sink& sink,
                     const std::function<void(double)>& progress) {
    check_printable(sheet);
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
