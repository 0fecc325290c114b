#include "game/files/writing/worksheet_parts.hpp"

#include "game/files/writing/maze_picture.hpp"

namespace catmaze {
namespace {

constexpr engine::Color black = engine::Color::hex(0x000000);
constexpr engine::Color grey = engine::Color::hex(0xa8a8a8);
constexpr engine::Color pale = engine::Color::hex(0xe6e6e6);
constexpr engine::Color mud_ink = engine::Color::hex(0x8a6240);

void rule_cells(Drawing& drawing, Area area, Size cells) {
    for (int x = 0; x <= cells.width; ++x) {
        const Vec2 top = area.corner + Vec2{area.size.x * x / cells.width, 0};
        drawing.line(top, top + Vec2{0, area.size.y});
    }
    for (int y = 0; y <= cells.height; ++y) {
        const Vec2 left = area.corner + Vec2{0, area.size.y * y / cells.height};
        drawing.line(left, left + Vec2{area.size.x, 0});
    }
    drawing.stroke(grey, 0.4);
}

}  // namespace

void paint_mud(Drawing& drawing, const Grid& grid, Vec2 origin, double side) {
    for (int number = 0; number < grid.size().area(); ++number) {
        const Point tile{number % grid.size().width, number / grid.size().width};
        for (const double y : {0.35, 0.65}) {
            for (int crest = 0; crest < 4 && grid.at(tile) == Tile::Mud; ++crest) {
                const double rise = crest % 2 == 0 ? 0.06 : -0.06;
                const Vec2 from = to_vec2(tile) + Vec2{0.2 + 0.15 * crest, y + rise};
                drawing.line(origin + from * side, origin + (from + Vec2{0.15, -2 * rise}) * side);
            }
        }
    }
    drawing.stroke(mud_ink, std::clamp(0.06 * side, 0.3, 1.0));
}

void paint_walls(Drawing& drawing, const Grid& grid, Vec2 origin, double side) {
    const auto is_wall = [&grid](Point tile) { return grid.contains(tile) && !grid.is_open(tile); };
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
                drawing.line(origin + centre_of({x, y}) * side, origin + centre_of(end) * side);
            }
        }
    }
    drawing.stroke(black, std::clamp(0.16 * side, 0.5, 1.6));
}

void paint_squared_paper(Drawing& drawing, const Grid& grid, Vec2 origin, double side) {
    const Size size = grid.size();
    for (int y = 0; y < size.height; ++y) {
        trace_row(drawing, grid, y, Tile::Wall, origin, side);
    }
    drawing.fill(pale);
    for (int y = 0; y < size.height; ++y) {
        drawing.text(std::to_string(y), origin + Vec2{-8, (y + 0.5) * side + 3}, 8, side);
    }
    for (int x = 0; x < size.width; ++x) {
        drawing.text(std::to_string(x), origin + Vec2{(x + 0.5) * side, -4}, 8, side);
    }
    rule_cells(drawing, {origin, to_vec2({size.width, size.height}) * side}, size);
}

void paint_table(Drawing& drawing, const Puzzle& puzzle, Area area, bool answers) {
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
            drawing.text(words[column], corner + Vec2{(column + 0.5) * cell, 12}, 9, cell);
        }
    };
    int g = 0;
    for (int index = 0; index < count; ++index) {
        const int block = index / rows;
        const Vec2 top = area.corner + Vec2{(area.size.x - blocks * pitch) / 2 + block * pitch + 4,
                                            (area.size.y - (rows + 2) * row_height) / 2};
        if (index % rows == 0) {
            const int here = std::min(rows, count - index) + 1;
            rule_cells(drawing, {top, {5 * cell, here * row_height}}, {5, here});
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

}  // namespace catmaze
