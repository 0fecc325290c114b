#include "game/files/writing/write_maze.hpp"

#include <fmt/core.h>

#include "engine/core/text/text.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/reading/text/tiles/wall_digit.hpp"
#include "game/files/writing/losses.hpp"
#include "game/files/writing/maze_picture.hpp"
#include "game/files/writing/output_file.hpp"
#include "game/files/writing/search_pictures.hpp"
#include "game/maze/grid/sparse_tiles.hpp"

namespace catmaze {
namespace {

void write_txt(const Maze& maze, const Route* route, const Sink& sink) {
    if (route == nullptr) {
        write_native(maze, sink);
        return;
    }

    SparseTiles on_route(maze.grid.size());
    for (const Point tile : places_along(maze.grid, *route, maze.start)) {
        on_route.set(tile, tile != maze.start && tile != maze.goal ? 1 : 0);
    }
    for (int y = 0; y < maze.grid.size().height; ++y) {
        std::string row = native_row(maze, y);
        for (int x = 0; x < std::ssize(row); ++x) {
            row[x] = on_route.at({x, y}) != 0 ? '*' : row[x];
        }
        sink(row + '\n');
    }
}

/// 1 for wall and 0 for floor, as spreadsheets have it; but where a reader would then take 0 for
/// the wall, as round an open room, `#` and `.` are kept.
void write_csv(const Maze& whole, const Route* /*route*/, const Sink& sink) {
    const Maze maze{whole.grid, whole.start, whole.goal};
    const auto in_digits = [](std::string row) {
        std::ranges::replace(row, '#', '1');
        std::ranges::replace(row, '.', '0');
        return row;
    };
    SymbolRows digit_rows;
    for (int y = 0; y < maze.grid.size().height; ++y) {
        digit_rows.push_back({y + 1, in_digits(native_row(maze, y))});
    }
    const bool digits = guess_wall_digit(digit_rows) == WallDigit::One;

    for (int y = 0; y < maze.grid.size().height; ++y) {
        std::string line;
        for (const char symbol : digits ? digit_rows[y].symbols : native_row(maze, y)) {
            line.append({symbol, ','});
        }
        line.back() = '\n';
        sink(line);
    }
}

void write_map(const Maze& maze, const Route* /*route*/, const Sink& sink) {
    const Size size = maze.grid.size();
    sink(fmt::format("type octile\nheight {}\nwidth {}\nmap\n", size.height, size.width));
    for (int y = 0; y < size.height; ++y) {
        std::string row = native_row(maze.grid, y);
        std::ranges::replace(row, '#', '@');
        std::ranges::replace(row, '~', '.');
        sink(row + '\n');
    }
}

template <VectorDocument::Kind kind>
void write_drawn(const Maze& maze, const Route* route, const Sink& sink) {
    if (maze.is_only_for_study()) {
        write_board_picture(kind, ready_to_draw(maze), nullptr, 0, sink);
    } else {
        write_maze_picture(kind, maze, route, sink);
    }
}

constexpr std::array format_table{
    MazeFormat{".txt", write_txt, lost_in_txt},
    MazeFormat{".csv", write_csv, lost_in_csv},
    MazeFormat{".map", write_map, lost_in_map},
    MazeFormat{".json", write_json_maze, lost_in_json, true},
    MazeFormat{".png", write_drawn<VectorDocument::Kind::Png>, lost_in_png, true},
    MazeFormat{".svg", write_drawn<VectorDocument::Kind::Svg>, lost_in_drawing, true,
               most_vector_tiles_a_side},
    MazeFormat{".pdf", write_drawn<VectorDocument::Kind::Pdf>, lost_in_drawing, true,
               most_vector_tiles_a_side},
};

}  // namespace

Losses MazeFormat::write(const Maze& maze, const Route* route, const Sink& sink) const {
    writer(maze, route, sink);
    if (route == nullptr) {
        return losses(maze, RouteShown::None);
    }
    return losses(maze, route->cost > std::ssize(route->moves) ? RouteShown::ThroughMud
                                                               : RouteShown::OnFloor);
}

void MazeFormat::check_holds(MazeBounds bounds) const {
    if (!bounds.is_tiled() && !holds_shapes) {
        throw engine::Error("error.format_shape", name);
    }
    if (std::max(bounds.tiles.width, bounds.tiles.height) > most_tiles) {
        throw engine::Error("error.too_large_to_draw", most_tiles);
    }
}

std::span<const MazeFormat> all_formats() {
    return format_table;
}

const MazeFormat& format_for(const std::string& path, MazeBounds bounds) {
    const char* const usual = bounds.is_tiled() ? ".txt" : ".json";
    const std::string extension = extension_of(path);
    const MazeFormat* const found =
        engine::find_named(format_table, extension.empty() ? usual : extension);
    if (found == nullptr) {
        throw engine::Error("error.extension", engine::excerpt(extension),
                            engine::list_names(format_table));
    }
    return *found;
}

const MazeFormat& format_that_keeps(const Maze& maze) {
    const bool is_plain = !maze.graph && !maze.is_only_for_study() && !maze.grid.is_outlined() &&
                          !maze.scene && maze.more_goals.empty();
    return *engine::find_named(format_table, is_plain ? ".txt" : ".json");
}

std::string text_of(const Maze& maze, const MazeFormat& format) {
    std::string text;
    format.write(maze, nullptr, [&text](std::string_view piece) { text += piece; });
    return text;
}

}  // namespace catmaze
