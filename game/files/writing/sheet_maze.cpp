#include "game/files/writing/sheet_maze.hpp"

#include "game/files/writing/maze_picture.hpp"
#include "game/files/writing/worksheet_parts.hpp"

namespace catmaze {
namespace {

constexpr engine::Color black = engine::Color::hex(0x000000);
constexpr engine::Color pale = engine::Color::hex(0xe6e6e6);
constexpr engine::Color mud_ink = engine::Color::hex(0x8a6240);
constexpr engine::Color answer_ink = engine::Color::hex(0xe0447a);

/// Whether it is open cells between posts, as every generated maze is.
bool is_lattice(const Grid& grid) {
    const Size size = grid.size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = y % 2; x < size.width; x += 2) {
            if (grid.is_open({x, y}) != (y % 2 == 1)) {
                return false;
            }
        }
    }
    return size.width % 2 == 1 && size.height % 2 == 1;
}

void paint_mud(VectorDocument& document, const Grid& grid, Vec2 origin, double side) {
    for (int number = 0; number < grid.size().area(); ++number) {
        const Point tile{number % grid.size().width, number / grid.size().width};
        for (const double y : {0.35, 0.65}) {
            for (int crest = 0; crest < 4 && grid.at(tile) == Tile::Mud; ++crest) {
                const double rise = crest % 2 == 0 ? 0.06 : -0.06;
                const Vec2 from = to_vec2(tile) + Vec2{0.2 + 0.15 * crest, y + rise};
                document.line(origin + from * side, origin + (from + Vec2{0.15, -2 * rise}) * side);
            }
        }
    }
    document.stroke(mud_ink, std::clamp(0.06 * side, 0.3, 1.0));
}

/// Thin lines between the middles of neighbouring wall tiles.
void paint_walls(VectorDocument& document, const Grid& grid, Vec2 origin, double side) {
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
                document.line(origin + centre_of({x, y}) * side, origin + centre_of(end) * side);
            }
        }
    }
    document.stroke(black, std::clamp(0.16 * side, 0.5, 1.6));
}

void shade_walls(VectorDocument& document, const Grid& grid, Vec2 origin, double side) {
    for (int y = 0; y < grid.size().height; ++y) {
        trace_row(document, grid, y, Tile::Wall, origin, side);
    }
    document.fill(pale);
}

/// A line wherever the floor ends. Thin lines would turn a block of wall into a net of rooms.
void outline_floor(VectorDocument& document, const Grid& grid, Vec2 origin, double side) {
    for (int number = 0; number < grid.size().area(); ++number) {
        const Point tile{number % grid.size().width, number / grid.size().width};
        for (const Direction toward : all_directions) {
            if (grid.is_open(tile) && !grid.is_open(tile + toward)) {
                const Vec2 half = to_vec2(offset(toward)) * 0.5;
                const Vec2 middle = centre_of(tile) + half;
                const Vec2 along{half.y, half.x};
                document.line(origin + (middle - along) * side, origin + (middle + along) * side);
            }
        }
    }
    document.stroke(black, std::clamp(0.08 * side, 0.4, 1.2));
}

void paint_squared_paper(VectorDocument& document, const Grid& grid, Vec2 origin, double side) {
    const Size size = grid.size();
    for (int y = 0; y < size.height; ++y) {
        document.text(std::to_string(y), origin + Vec2{-8, (y + 0.5) * side + 3}, 8, side);
    }
    for (int x = 0; x < size.width; ++x) {
        document.text(std::to_string(x), origin + Vec2{(x + 0.5) * side, -4}, 8, side);
    }
    rule_cells(document, {origin, to_vec2({size.width, size.height}) * side}, size);
}

}  // namespace

SheetMaze::SheetMaze(const Puzzle& puzzle, bool squared)
    : puzzle_(puzzle), squared_(squared), thin_walls_(is_lattice(puzzle.maze->grid)) {}

double SheetMaze::room_above_and_below() const {
    const Maze& maze = *puzzle_.maze;
    return way_out(maze.start).y != 0 || way_out(maze.goal).y != 0 ? creature_room : 0;
}

void SheetMaze::paint(VectorDocument& document, Vec2 origin, double side, bool answers) const {
    const Maze& maze = *puzzle_.maze;
    paint_mud(document, maze.grid, origin, side);
    if (squared_ || !thin_walls_) {
        shade_walls(document, maze.grid, origin, side);
    }
    if (squared_) {
        paint_squared_paper(document, maze.grid, origin, side);
    }
    if (thin_walls_) {
        paint_walls(document, maze.grid, origin, side);
    } else {
        outline_floor(document, maze.grid, origin, side);
    }
    if (answers) {
        trace_route(document, maze.start, *puzzle_.best, origin, side);
        document.stroke(answer_ink, std::clamp(0.25 * side, 0.9, 3.0));
    }

    const auto paint_creature = [&](const engine::Sprite& sprite, Point end) {
        const Point out = way_out(end);
        const double inside = std::max(thin_walls_ && !squared_ ? 1.6 * side : side, 9.0);
        const double size = out == Point{} ? inside : std::clamp(1.8 * side, 20.0, creature_room);
        document.sprite(sprite, origin + centre_of(end) * side + to_vec2(out) * (size / 2 + 1),
                        size);
    };
    paint_creature(printed_cat(), maze.start);
    paint_creature(printed_mouse(), maze.goal);
}

Point SheetMaze::way_out(Point end) const {
    for (const Direction toward : all_directions) {
        if (thin_walls_ && !squared_ && !puzzle_.maze->grid.contains(end + toward)) {
            return offset(toward);
        }
    }
    return {};
}

}  // namespace catmaze
