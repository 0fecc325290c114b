#include "game/teaching/drawn_route.hpp"

#include <map>
#include <set>

#include "engine/core/text/text.hpp"
#include "engine/platform/images.hpp"
#include "game/files/native/picture_colors.hpp"
#include "game/teaching/trail.hpp"

namespace catmaze {
namespace {

/// How many characters each tile of a row takes. Drawings in lines have narrow posts and wide
/// cells.
struct Spacing {
    std::size_t even;
    std::size_t odd;

    std::size_t column_of(int x) const { return (x + 1) / 2 * even + x / 2 * odd; }
};

constexpr std::array<Spacing, 6> spacings{{{1, 1}, {2, 2}, {3, 3}, {1, 2}, {1, 3}, {1, 4}}};

/// What a tile shows: the first character of its stretch that is not blank or a separator.
char32_t symbol_at(const std::u32string& line, int x, Spacing spacing) {
    const std::size_t first = std::min(spacing.column_of(x), line.size());
    const std::u32string_view stretch =
        std::u32string_view(line).substr(first, spacing.column_of(x + 1) - spacing.column_of(x));
    const std::size_t shown = stretch.find_first_not_of(U" \t,;");
    return shown == std::u32string_view::npos ? U' ' : stretch[shown];
}

using TilesBySymbol = std::map<char32_t, std::vector<Point>>;

/// The symbols on the open tiles, if the rows have the maze's width and none of those is on a wall.
std::optional<TilesBySymbol> floor_symbols(std::span<const std::u32string> rows, const Grid& grid,
                                           Spacing spacing) {
    const int width = grid.size().width;
    TilesBySymbol floor;
    std::set<char32_t> walls;
    for (int y = 0; y < grid.size().height; ++y) {
        const std::size_t length = rows[y].find_last_not_of(U' ') + 1;
        if (length > spacing.column_of(width)) {
            return std::nullopt;
        }
        for (int x = 0; x < width; ++x) {
            const char32_t symbol = symbol_at(rows[y], x, spacing);
            if (grid.is_open({x, y}) ? walls.contains(symbol)
                                     : floor.contains(symbol) || symbol == U' ') {
                return std::nullopt;
            }
            if (grid.is_open({x, y})) {
                floor[symbol].push_back({x, y});
            } else {
                walls.insert(symbol);
            }
        }
    }
    return floor;
}

/// Each symbol that could be the route, and then all of those together, as arrows would be.
std::vector<std::vector<Point>> likely_marks(const TilesBySymbol& floor, const Maze& maze) {
    // Where the floor is blank, dots may be the route.
    const std::u32string_view unmarked = floor.contains(U' ') ? U" ~" : U".0-_~";
    std::vector<std::vector<Point>> marks;
    std::vector<Point> together;
    for (const auto& [symbol, tiles] : floor) {
        const auto is_as_in_the_maze = [&maze, digit = static_cast<int>(symbol) - '0'](Point tile) {
            return tile == maze.start || maze.is_goal(tile) ||
                   (digit > 0 && maze.terrain_at(tile) == digit);
        };
        if (unmarked.find(symbol) == std::u32string_view::npos &&
            !std::ranges::all_of(tiles, is_as_in_the_maze)) {
            marks.push_back(tiles);
            together.insert(together.end(), tiles.begin(), tiles.end());
        }
    }
    marks.push_back(together);
    return marks;
}

/// With few walls, any lines of the right length would pass for a maze. Then they must also have
/// its start, and some bare floor.
bool is_plainly_the_maze(const TilesBySymbol& floor, const Maze& maze) {
    constexpr int enough_walls = 8;
    const auto is_alone_on_the_start = [&maze](const auto& entry) {
        return entry.second == std::vector{maze.start};
    };
    const bool has_floor = floor.contains(U'.') || floor.contains(U'0') || floor.contains(U'*');
    return maze.grid().size().area() - maze.grid().open_count() >= enough_walls ||
           (has_floor && std::ranges::any_of(floor, is_alone_on_the_start));
}

std::optional<HandedRoute> route_among(const TilesBySymbol& floor, const Maze& maze,
                                       bool diagonals) {
    std::optional<HandedRoute> longest;
    for (const std::vector<Point>& marks : likely_marks(floor, maze)) {
        const Trail trail(maze, marks, diagonals);
        if (trail.is_whole()) {
            return trail.route();
        }
        if (trail.length() > (longest ? longest->items.size() : 1)) {
            longest = trail.route();
            longest->has_stray_marks = true;
        }
    }
    return longest;
}

}  // namespace

std::optional<HandedRoute> route_in_drawing(std::span<const std::string_view> lines,
                                            const Maze& maze, bool diagonals) {
    const Grid* const grid = maze.board().as_grid();
    if (grid == nullptr) {
        return std::nullopt;
    }
    std::vector<std::u32string> rows(lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        for (std::string_view rest = lines[index]; !rest.empty();) {
            rows[index] += engine::take_character(rest);
        }
    }

    const auto height = static_cast<std::size_t>(grid->size().height);
    constexpr std::size_t most_lines_before = 200;
    for (std::size_t top = 0; top + height <= rows.size() && top < most_lines_before; ++top) {
        for (const Spacing spacing : spacings) {
            const auto floor = floor_symbols(std::span(rows).subspan(top, height), *grid, spacing);
            if (floor && is_plainly_the_maze(*floor, maze)) {
                return route_among(*floor, maze, diagonals);
            }
        }
    }
    return std::nullopt;
}

std::optional<HandedRoute> route_in_picture(std::string_view bytes, const Maze& maze) {
    const bool is_png = bytes.starts_with("\x89PNG");
    if (!maze.is_tiled() || (!is_png && !engine::is_svg(bytes))) {
        return std::nullopt;
    }
    constexpr int most_pixels = 4096;
    engine::Image picture({0, 0}, {});
    try {
        if (is_png) {
            engine::check_picture_header(bytes, most_pixels);
        }
        picture = is_png ? engine::decode_picture(bytes) : engine::draw_svg(bytes, most_pixels);
    } catch (const engine::Error&) {
        return std::nullopt;
    }

    const Size tiles = maze.grid().size();
    std::vector<Point> marked;
    maze.grid().each_place([&](Point tile) {
        const engine::Color middle =
            picture[{(2 * tile.x + 1) * picture.size().width / (2 * tiles.width),
                     (2 * tile.y + 1) * picture.size().height / (2 * tiles.height)}];
        // Of the colours of such a picture, only the route's have more blue than green and less
        // than red.
        if (middle.green < middle.blue && middle.blue < middle.red) {
            marked.push_back(tile);
        }
    });
    const Trail trail(maze, marked, false);
    return trail.is_whole() ? std::optional{trail.route()} : std::nullopt;
}

}  // namespace catmaze
