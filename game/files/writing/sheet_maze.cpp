#include "game/files/writing/sheet_maze.hpp"

#include "game/view/sketch/board_sketch.hpp"

namespace catmaze {
namespace {

constexpr engine::Color black = engine::Color::hex(0x000000);
constexpr engine::Color floor_tint = engine::Color::hex(0xfef3d6);
constexpr engine::Color pale = engine::Color::hex(0xe6e6e6);
constexpr engine::Color mud_ink = engine::Color::hex(0x8a6240);
constexpr engine::Color answer_ink = engine::Color::hex(0xe0447a);

void trace_waves(const Board& board, const Pen& pen) {
    board.each_place([&](Point place) {
        for (const double y : {-0.15, 0.15}) {
            for (int crest = 0; crest < 4 && board.at(place) == Tile::Mud; ++crest) {
                const double rise = crest % 2 == 0 ? 0.06 : -0.06;
                const Vec2 from = board.centre(place) + Vec2{0.15 * crest - 0.3, y + rise};
                pen(from, from + Vec2{0.15, -2 * rise});
            }
        }
    });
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
/// Each cell's reaches to the middles of the posts round it.
void tint_figure(VectorDocument& document, const Grid& grid, Placement at) {
    grid.each_place([&](Point tile) {
        if (tile.x % 2 == 1 && tile.y % 2 == 1) {
            document.rectangle(at(centre_of(tile - Point{1, 1})), Vec2{2, 2} * at.side);
        }
    });
    document.fill(floor_tint);
}

/// A line wherever the floor ends. Thin lines would turn a block of wall into a net of rooms.
void trace_floor_edge(const Grid& grid, const Pen& pen) {
    grid.each_place([&](Point tile) {
        for (const Direction toward : all_directions) {
            if (!grid.is_open(tile + toward)) {
                const Vec2 half = to_vec2(offset(toward)) * 0.5;
                const Vec2 middle = centre_of(tile) + half;
                pen(middle - Vec2{half.y, half.x}, middle + Vec2{half.y, half.x});
            }
        }
    });
}

void trace_plan(const Puzzle& level, const Pen& pen) {
    const TurnRules rules(level.maze);
    for (const Outcome& turn : outcomes_of(rules, rules.start(), *level.plan)) {
        pen(centre_of(turn.from()), centre_of(turn.to()));
    }
}

}  // namespace

SheetMaze::SheetMaze(const Puzzle& puzzle, SheetStyle style)
    : puzzle_(puzzle),
      maze_(*puzzle.maze),
      style_(style),
      thin_walls_(!maze_.is_tiled() || (maze_.grid().is_lattice() && !maze_.is_level())) {}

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
    // Widths are in points here, and in tiles in a sketch.
    DocumentSketch sketch(document, at);
    if (maze_.is_outlined() && thin_walls_) {
        tint_figure(document, maze_.grid(), at);
    }
    paint_walls(sketch, at.side);
    sketch.lines(std::clamp(0.06 * at.side, 0.3, 1.0) / at.side, mud_ink,
                 [this](const Pen& pen) { trace_waves(maze_.board(), pen); });
    sketch_pieces(sketch, maze_);

    const double answer_width = std::clamp(0.25 * at.side, 0.9, 3.0) / at.side;
    if (answers && puzzle_.plan) {
        sketch.lines(answer_width, answer_ink,
                     [this](const Pen& pen) { trace_plan(puzzle_, pen); });
    } else if (answers) {
        sketch_route(sketch, maze_, *puzzle_.best, answer_width, answer_ink);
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

void SheetMaze::paint_walls(Sketch& sketch, double side) const {
    const double width = wall_width(side) / side;
    if (!maze_.is_tiled()) {
        sketch_cell_walls(sketch, maze_, {black, floor_tint, width, true});
    } else if (thin_walls_) {
        sketch.lines(width, black, [this](const Pen& pen) { trace_thin_walls(pen); });
    } else {
        sketch_tiles(sketch, maze_.grid(), pale, Tile::Wall);
        sketch.lines(std::clamp(0.08 * side, 0.4, 1.2) / side, black,
                     [this](const Pen& pen) { trace_floor_edge(maze_.grid(), pen); });
    }
}

/// Lines between the middles of neighbouring wall tiles.
void SheetMaze::trace_thin_walls(const Pen& pen) const {
    const Grid& grid = maze_.grid();
    const std::array gaps{gap_at(maze_.start).value_or(Gap{}).middle,
                          gap_at(maze_.goal()).value_or(Gap{}).middle};
    const auto is_wall = [&](Point tile) {
        return grid.contains(tile) && !grid.is_open(tile) && !grid.is_outside(tile) &&
               std::ranges::count(gaps, centre_of(tile)) == 0;
    };
    for (const Point first : points_in(grid.size())) {
        for (const Direction along : {Direction::Right, Direction::Down}) {
            if (!is_wall(first) || is_wall(first + opposite(along))) {
                continue;
            }
            Point last = first;
            while (is_wall(last + along)) {
                last = last + along;
            }
            pen(centre_of(first), centre_of(last));
        }
    }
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
