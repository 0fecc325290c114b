#include "game/files/writing/worksheet_parts.hpp"

namespace catmaze {
namespace {

constexpr engine::Color grey = engine::Color::hex(0xa8a8a8);

}  // namespace

void rule_cells(VectorDocument& document, Area area, Size cells) {
    for (int x = 0; x <= cells.width; ++x) {
        const Vec2 top = area.corner + Vec2{area.size.x * x / cells.width, 0};
        document.line(top, top + Vec2{0, area.size.y});
    }
    for (int y = 0; y <= cells.height; ++y) {
        const Vec2 left = area.corner + Vec2{0, area.size.y * y / cells.height};
        document.line(left, left + Vec2{area.size.x, 0});
    }
    document.stroke(grey, 0.4);
}

void paint_blank(VectorDocument& document, std::string_view label, Vec2 left, double width) {
    constexpr double label_width = 34;
    document.text(label, left, 10, label_width - 4, VectorDocument::Anchor::Left);
    document.line(left + Vec2{label_width, 2}, left + Vec2{width, 2});
    document.stroke(grey, 0.6);
}

void paint_table(VectorDocument& document, const Puzzle& puzzle, Area area, bool answers) {
    constexpr int most_rows = 17;
    constexpr double row_height = 17;
    const Maze& maze = *puzzle.maze;
    const std::vector<Point> route = places_along(maze.grid, *puzzle.best, maze.start);
    const int count = static_cast<int>(route.size());
    const int blocks = (count + most_rows - 1) / most_rows;
    const int rows = (count + blocks - 1) / blocks;
    const double pitch = std::min(170.0, area.size.x / blocks);
    const double cell = (pitch - 8) / 5;

    const auto write_row = [&](Vec2 corner, const std::array<std::string, 5>& words) {
        for (int column = 0; column < 5; ++column) {
            document.text(words[column], corner + Vec2{(column + 0.5) * cell, 12}, 9, cell);
        }
    };
    int g = 0;
    for (int index = 0; index < count; ++index) {
        const int block = index / rows;
        const Vec2 top = area.corner + Vec2{(area.size.x - blocks * pitch) / 2 + block * pitch + 4,
                                            (area.size.y - (rows + 2) * row_height) / 2};
        if (index % rows == 0) {
            const int here = std::min(rows, count - index) + 1;
            rule_cells(document, {top, {5 * cell, here * row_height}}, {5, here});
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
