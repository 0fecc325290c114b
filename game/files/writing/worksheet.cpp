#include "game/files/writing/worksheet.hpp"

#include "engine/core/strings.hpp"
#include "engine/core/text.hpp"
#include "game/files/writing/maze_picture.hpp"
#include "game/rules/puzzle.hpp"

namespace catmaze {
namespace {

// In points.
constexpr double page_margin = 40;
constexpr double heading_height = 54;
constexpr double caption_height = 24;
constexpr double creature_room = 30;
constexpr double smallest_cell = 4.5;

constexpr engine::Color black = engine::Color::hex(0x000000);
constexpr engine::Color grey = engine::Color::hex(0xa8a8a8);
constexpr engine::Color pale = engine::Color::hex(0xe6e6e6);
constexpr engine::Color answer_ink = engine::Color::hex(0xe0447a);

struct Area {
    Vec2 corner;
    Vec2 size;
};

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
            paint_table(puzzle, {slot.corner + shift, slot.size - shift}, answers);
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
            {page_margin + width / 2, page_margin + 38}, 10, width);
    }

    void paint_maze(const Puzzle& puzzle, Area slot, int number, bool answers) {
        const Maze& maze = *puzzle.maze;
        const Vec2 tiles = to_vec2({maze.grid.size().width, maze.grid.size().height});
        const double side =
            std::min({maze_room(slot).x / tiles.x, maze_room(slot).y / tiles.y, 28.0});
        const Vec2 origin =
            slot.corner + (slot.size - Vec2{0, caption_height} - tiles * side) * 0.5;

        for (int y = 0; y < maze.grid.size().height; ++y) {
            trace_row(drawing_, maze.grid, y, Tile::Mud, origin, side);
        }
        drawing_.fill(sheet_.table ? grey : pale);
        if (sheet_.table) {
            paint_squared_paper(maze.grid, origin, side);
        }
        paint_walls(maze.grid, origin, side);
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

    /// Thin lines between the middles of neighbouring wall tiles.
    void paint_walls(const Grid& grid, Vec2 origin, double side) {
        const auto is_wall = [&grid](Point tile) {
            return grid.contains(tile) && !grid.is_open(tile);
        };
        for (int y = 0; y < grid.size().height; ++y) {
            for (int x = 0; x < grid.size().width; ++x) {
                for (const Direction along : {Direction::Right, Direction::Down}) {
                    Point end{x, y};
                    if (!is_wall(end) || is_wall(end + opposite(along))) {
                        continue;
                    }
                    while (is_wall(end + along)) {
                        end = end + along;
                    }
                    drawing_.line(origin + centre_of({x, y}) * side,
                                  origin + centre_of(end) * side);
                }
            }
        }
        drawing_.stroke(black, std::clamp(0.16 * side, 0.5, 1.6));
    }

    /// The table counts in tiles, so they are ruled and numbered.
    void paint_squared_paper(const Grid& grid, Vec2 origin, double side) {
        const Size size = grid.size();
        for (int y = 0; y < size.height; ++y) {
            trace_row(drawing_, grid, y, Tile::Wall, origin, side);
        }
        drawing_.fill(pale);
        for (int y = 0; y < size.height; ++y) {
            drawing_.text(std::to_string(y), origin + Vec2{-8, (y + 0.5) * side + 3}, 8, side);
        }
        for (int x = 0; x < size.width; ++x) {
            drawing_.text(std::to_string(x), origin + Vec2{(x + 0.5) * side, -4}, 8, side);
        }
        rule_cells({origin, to_vec2({size.width, size.height}) * side}, size);
    }

    void rule_cells(Area area, Size cells) {
        for (int x = 0; x <= cells.width; ++x) {
            const Vec2 top = area.corner + Vec2{area.size.x * x / cells.width, 0};
            drawing_.line(top, top + Vec2{0, area.size.y});
        }
        for (int y = 0; y <= cells.height; ++y) {
            const Vec2 left = area.corner + Vec2{0, area.size.y * y / cells.height};
            drawing_.line(left, left + Vec2{area.size.x, 0});
        }
        drawing_.stroke(grey, 0.4);
    }

    /// A row for each tile of the route. The first is filled in as an example.
    void paint_table(const Puzzle& puzzle, Area area, bool answers) {
        constexpr int most_rows = 17;
        constexpr double row_height = 17;
        const Maze& maze = *puzzle.maze;
        const std::vector<Point> route = tiles_of(*puzzle.best, maze.start);
        const int count = static_cast<int>(route.size());
        const int blocks = (count + most_rows - 1) / most_rows;
        const int rows = (count + blocks - 1) / blocks;
        const double pitch = std::min(170.0, area.size.x / blocks);
        const double cell = (pitch - 8) / 5;

        const auto write_row = [&](Vec2 corner, const std::array<std::string, 5>& words) {
            for (int column = 0; column < 5; ++column) {
                drawing_.text(words[column], corner + Vec2{(column + 0.5) * cell, 12}, 9, cell);
            }
        };
        int g = 0;
        for (int index = 0; index < count; ++index) {
            const int block = index / rows;
            const Vec2 top =
                area.corner + Vec2{(area.size.x - blocks * pitch) / 2 + block * pitch + 4,
                                   (area.size.y - (rows + 2) * row_height) / 2};
            if (index % rows == 0) {
                const int here = std::min(rows, count - index) + 1;
                rule_cells({top, {5 * cell, here * row_height}}, {5, here});
                write_row(top, {"x", "y", "g", "h", "f"});
            }
            const Point tile = route[index];
            const int h = manhattan(tile, maze.goal);
            g += index > 0 ? cost_to_enter(maze.grid.at(tile)) : 0;
            if (answers || index == 0) {
                using std::to_string;
                write_row(top + Vec2{0, (index % rows + 1) * row_height},
                          {to_string(tile.x), to_string(tile.y), to_string(g), to_string(h),
                           to_string(g + h)});
            }
        }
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
