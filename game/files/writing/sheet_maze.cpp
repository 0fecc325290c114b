#include "game/files/writing/sheet_maze.hpp"

#include "game/files/writing/maze_picture.hpp"
#include "game/files/writing/worksheet_parts.hpp"

namespace catmaze {
namespace {

constexpr engine::Color black = engine::Color::hex(0x000000);
constexpr engine::Color floor_tint = engine::Color::hex(0xfef3d6);
constexpr engine::Color pale = engine::Color::hex(0xe6e6e6);
constexpr engine::Color mud_ink = engine::Color::hex(0x8a6240);
constexpr engine::Color answer_ink = engine::Color::hex(0xe0447a);

/// Whether it is open cells between posts, as every generated square maze is.
bool is_lattice(const Grid& grid) {
    const Size size = grid.size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = y % 2; x < size.width; x += 2) {
            if (grid.is_open({x, y}) != (y % 2 == 1) && !grid.is_outside({x, y})) {
                return false;
            }
        }
    }
    return size.width % 2 == 1 && size.height % 2 == 1;
}

void paint_mud(VectorDocument& document, const Board& board, Vec2 origin, double side) {
    for (int number = 0; number < board.size().area(); ++number) {
        const Point tile{number % board.size().width, number / board.size().width};
        for (const double y : {-0.15, 0.15}) {
            for (int crest = 0; crest < 4 && board.at(tile) == Tile::Mud; ++crest) {
                const double rise = crest % 2 == 0 ? 0.06 : -0.06;
                const Vec2 from = board.centre(tile) + Vec2{0.15 * crest - 0.3, y + rise};
                document.line(origin + from * side, origin + (from + Vec2{0.15, -2 * rise}) * side);
            }
        }
    }
    document.stroke(mud_ink, std::clamp(0.06 * side, 0.3, 1.0));
}

/// The side of an outline's cell with the most open ground beyond it, if that is enough for an
/// animal.
std::optional<Direction> side_with_room(const Grid& grid, Point cell) {
    const int enough = std::max(grid.size().width, grid.size().height) / 20 + 1;
    const auto is_clear = [&](Direction outward, int half_width) {
        for (int ahead = 2; ahead <= 2 + 2 * enough; ++ahead) {
            for (int aside = -half_width; aside <= half_width; ++aside) {
                const Point along = offset(outward);
                if (grid.is_open(cell + Point{along.x * ahead + along.y * aside,
                                              along.y * ahead + along.x * aside})) {
                    return false;
                }
            }
        }
        return true;
    };
    for (const int half_width : {enough + 1, 1}) {
        for (const Direction outward :
             {Direction::Left, Direction::Right, Direction::Up, Direction::Down}) {
            if (is_clear(outward, half_width)) {
                return outward;
            }
        }
    }
    return std::nullopt;
}

/// A little colour tells the inside of an outline from its holes, and makes letters easy to read.
void tint_figure(VectorDocument& document, const Grid& grid, Placement at) {
    for (int y = 1; y < grid.size().height; y += 2) {
        for (int x = 1; x < grid.size().width; x += 2) {
            if (grid.is_open({x, y})) {
                document.rectangle(at(centre_of({x - 1, y - 1})), Vec2{2, 2} * at.side);
            }
        }
    }
    document.fill(floor_tint);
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

void trace_plan(VectorDocument& document, const Puzzle& level, Placement at) {
    const TurnRules rules(level.maze);
    Position position = rules.start();
    for (const Command turn : level.plan->turns) {
        const Outcome outcome = rules.play(position, turn);
        document.line(at(centre_of(outcome.from())), at(centre_of(outcome.to())));
        position = outcome.after;
    }
}

}  // namespace

SheetMaze::SheetMaze(const Puzzle& puzzle, SheetStyle style)
    : puzzle_(puzzle),
      maze_(*puzzle.maze),

      style_(style),
      thin_walls_(maze_.cells() || (is_lattice(maze_.grid()) && !maze_.is_level())) {}

Placement SheetMaze::fitted_into(Area room, double most_side) const {
    const Size tiles = maze_.board().extent();
    Placement at{{}, std::min({room.size.x / tiles.width, room.size.y / tiles.height, most_side})};
    Area covered = bounds(at);
    while (covered.size.x > room.size.x + 0.01 || covered.size.y > room.size.y + 0.01) {
        at.side *= 0.99;
        covered = bounds(at);
    }
    at.origin = room.corner + (room.size - covered.size) * 0.5 - covered.corner;
    return at;
}

Area SheetMaze::bounds(Placement at) const {
    const Size tiles = maze_.board().extent();
    Vec2 low = at.origin;
    Vec2 high = at(to_vec2({tiles.width, tiles.height}));
    for (const Point end : {maze_.start, maze_.goal()}) {
        const auto [corner, size] = creature_at(end, at);
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x + size.x), std::max(high.y, corner.y + size.y)};
    }
    return {low, high - low};
}

void SheetMaze::paint(VectorDocument& document, Placement at, bool answers) const {
    const double answer_width = std::clamp(0.25 * at.side, 0.9, 3.0);
    if (maze_.cells()) {
        GraphDrawing drawing(document, maze_, at);
        drawing.walls(black, floor_tint, wall_width(at.side), true);
        paint_mud(document, maze_.board(), at.origin, at.side);
        if (answers) {
            drawing.route(*puzzle_.best, answer_ink, answer_width);
        }
    } else {
        paint_tiles(document, at);
        draw_printed_pieces(document, maze_, at.origin, at.side);
        if (answers) {
            if (puzzle_.plan) {
                trace_plan(document, puzzle_, at);
            } else {
                trace_route(document, maze_.grid(), maze_.start, *puzzle_.best, at.origin, at.side);
            }
            document.stroke(answer_ink, answer_width);
        }
    }
    for (const auto& [sprite, end] :
         {std::pair{printed_cat(), maze_.start},
          std::pair{printed_mouse(maze_.pieces().mouse_runs), maze_.goal()}}) {
        const Area area = creature_at(end, at);
        document.sprite(sprite, area.corner + area.size * 0.5, area.size.x);
    }
}

std::optional<SheetMaze::Gap> SheetMaze::gap_at(Point end) const {
    if (!thin_walls_) {
        return std::nullopt;
    }
    if (maze_.cells()) {
        const Layout& layout = maze_.cells()->layout();
        const std::optional<Exit> side = layout.outer_side(end);
        return side ? std::optional{Gap{layout.door(end, *side), maze_.board().heading(end, *side)}}
                    : std::nullopt;
    }
    if (maze_.grid().is_outlined()) {
        const std::optional<Direction> side = side_with_room(maze_.grid(), end);
        return side ? std::optional{Gap{centre_of(end + *side), to_vec2(offset(*side))}}
                    : std::nullopt;
    }
    for (const Direction toward : all_directions) {
        if (!maze_.grid().contains(end + toward)) {
            return Gap{centre_of(end), to_vec2(offset(toward))};
        }
    }
    return std::nullopt;
}

void SheetMaze::paint_tiles(VectorDocument& document, Placement at) const {
    const Grid& grid = maze_.grid();
    if (grid.is_outlined() && thin_walls_) {
        tint_figure(document, grid, at);
    }
    paint_mud(document, grid, at.origin, at.side);
    if (thin_walls_) {
        paint_thin_walls(document, at);
    } else {
        shade_walls(document, grid, at.origin, at.side);
        outline_floor(document, grid, at.origin, at.side);
    }
}

/// Lines between the middles of neighbouring wall tiles.
void SheetMaze::paint_thin_walls(VectorDocument& document, Placement at) const {
    const Grid& grid = maze_.grid();
    const std::array gaps{gap_at(maze_.start).value_or(Gap{}).middle,
                          gap_at(maze_.goal()).value_or(Gap{}).middle};
    const auto is_wall = [&](Point tile) {
        return grid.contains(tile) && !grid.is_open(tile) && !grid.is_outside(tile) &&
               std::ranges::count(gaps, centre_of(tile)) == 0;
    };
    for (int number = 0; number < grid.size().area(); ++number) {
        const Point first{number % grid.size().width, number / grid.size().width};
        for (const Direction along : {Direction::Right, Direction::Down}) {
            if (!is_wall(first) || is_wall(first + opposite(along))) {
                continue;
            }
            Point last = first;
            while (is_wall(last + along)) {
                last = last + along;
            }
            document.line(at(centre_of(first)), at(centre_of(last)));
        }
    }
    document.stroke(black, wall_width(at.side));
}

Area SheetMaze::creature_at(Point end, Placement at) const {
    const auto around = [](Vec2 centre, double size) {
        return Area{centre - Vec2{size, size} * 0.5, {size, size}};
    };
    if (const std::optional<Gap> gap = gap_at(end)) {
        // A hexagon's gap lies in a notch between its neighbours.
        const double clearance = maze_.shape() == Shape::Hex ? 0.2 * at.side : 1;
        const double size =
            std::clamp(1.8 * at.side * style_.line_weight, 20.0, style_.creature_points);
        return around(at(gap->middle) + gap->outward * (size / 2 + clearance), size);
    }
    const double tiles = thin_walls_ ? 1.6 : 1;
    return around(at(maze_.board().centre(end)), std::max(tiles * at.side, 9.0));
}

double SheetMaze::wall_width(double side) const {
    const double usual = std::clamp((maze_.cells() ? 0.12 : 0.16) * side, 0.5, 1.6);
    return std::max(usual, std::min(usual * style_.line_weight, 0.2 * side));
}

}  // namespace catmaze
