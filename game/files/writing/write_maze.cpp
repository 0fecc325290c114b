#include "game/files/writing/write_maze.hpp"

#include <fmt/core.h>

#include "engine/core/text/text.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/guess/text/tiles/wall_choice.hpp"
#include "game/files/writing/drawing/pixel_picture.hpp"
#include "game/files/writing/losses.hpp"
#include "game/files/writing/maze_picture.hpp"
#include "game/files/writing/output_file.hpp"
#include "game/files/writing/search_pictures.hpp"
#include "game/maze/tiles/sparse_tiles.hpp"

namespace catmaze {
namespace {

void write_rows(const Maze& maze, const Sink& sink, const Progress& progress, auto row_at) {
    for (int y = 0; y < maze.grid().size().height; ++y) {
        sink(row_at(y) + '\n');
        report(progress, Work::Filing, y, maze.grid().size().height);
    }
}

void write_txt(const Maze& maze, const Route* route, const Sink& sink, const Progress& progress) {
    const SparseTiles on_route = tiles_on(maze, route);
    write_rows(maze, sink, progress, [&](int y) {
        std::string row = native_row(maze, y);
        for (int x = 0; x < std::ssize(row) && route != nullptr; ++x) {
            row[x] = on_route.at({x, y}) != 0 ? '*' : row[x];
        }
        return row;
    });
}

Losses lost_in_txt(const Maze& maze, RouteShown route) {
    Losses losses = hidden_by_marks(maze);
    add_if(maze.has_terrain(), losses, "loss.needs_terrain");
    add_if(route == RouteShown::ThroughMud, losses, "loss.mud_under_route");
    return in_any_text(maze, std::move(losses));
}

/// A row with wall, floor, mud and the two ends, and nothing else.
std::string plain_row(const Maze& maze, int y, bool in_digits) {
    std::string row = native_row(maze.grid(), y);
    if (in_digits) {
        std::ranges::transform(row, row.begin(), [](char symbol) {
            return symbol == '~' ? symbol : "01"[symbol == '#' ? 1 : 0];
        });
    }
    put_end_marks(maze, y, row, 'S', 'E');
    return row;
}

bool reads_back_in_digits(const Maze& maze) {
    if (is_walled_in(maze.grid(), std::array{maze.start, maze.goal()})) {
        return true;
    }
    SymbolRows rows;
    for (int y = 0; y < maze.grid().size().height; ++y) {
        rows.push_back({y + 1, plain_row(maze, y, true)});
    }
    return guess_wall_digit(rows) == WallDigit::One;
}

/// 1 for wall and 0 for floor, as spreadsheets have it; but where a reader would then take 0 for
/// the wall, as round an open room, `#` and `.` are kept.
void write_csv(const Maze& maze, const Route* /*route*/, const Sink& sink,
               const Progress& progress) {
    const bool in_digits = reads_back_in_digits(maze);
    write_rows(maze, sink, progress, [&](int y) {
        const std::string row = plain_row(maze, y, in_digits);
        std::string line(2 * row.size() - 1, ',');
        for (std::size_t x = 0; x < row.size(); ++x) {
            line[2 * x] = row[x];
        }
        return line;
    });
}

Losses lost_in_csv(const Maze& maze, RouteShown route) {
    return in_bare_tiles(maze, route, hidden_by_marks(maze));
}

void write_map(const Maze& maze, const Route* /*route*/, const Sink& sink,
               const Progress& progress) {
    const Size size = maze.grid().size();
    sink(fmt::format("type octile\nheight {}\nwidth {}\nmap\n", size.height, size.width));
    write_rows(maze, sink, progress, [&](int y) {
        std::string row = native_row(maze.grid(), y);
        std::ranges::transform(row, row.begin(),
                               [](char symbol) { return symbol == '#' ? '@' : '.'; });
        return row;
    });
}

Losses lost_in_map(const Maze& maze, RouteShown route) {
    Losses losses{
        engine::message("loss.ends", maze.start.x, maze.start.y, maze.goal().x, maze.goal().y)};
    add_if(maze.board().count(Tile::Mud) > 0, losses, "loss.mud");
    add_if(maze.goals.size() > 1, losses, "loss.goals");
    return in_bare_tiles(maze, route, std::move(losses));
}

void write_json(const Maze& maze, const Route* route, const Sink& sink, const Progress& progress) {
    // Nearly all of its bytes are the rows.
    std::int64_t written = 0;
    write_json_maze(maze, route, [&](std::string_view piece) {
        sink(piece);
        written += std::ssize(piece);
        report(progress, Work::Filing, written, maze.board().size().area());
    });
}

Losses lost_in_json(const Maze& /*maze*/, RouteShown /*route*/) {
    return {};
}

template <VectorDocument::Kind kind>
void write_drawn(const Maze& maze, const Route* route, const Sink& sink, const Progress& progress) {
    if (maze.is_only_for_study()) {
        write_board_picture(kind, ready_to_draw(maze), nullptr, 0, sink);
    } else {
        write_maze_picture(kind, maze, route, sink, progress);
    }
}

Losses lost_in_png(const Maze& maze, RouteShown /*route*/) {
    if (maze.cells() || maze.is_only_for_study()) {
        return {engine::message("loss.shape")};
    }
    return hidden_by_marks(maze);
}

Losses lost_in_drawing(const Maze& maze, RouteShown route) {
    Losses losses = lost_in_png(maze, route);
    add_if(maze.is_level(), losses, "loss.level");
    const bool opens_again = maze.is_tiled() && !maze.has_terrain();
    add_if(opens_again && maze.grid().has_mud(), losses, "loss.drawn_mud");
    add_if(opens_again && maze.goals.size() > 1, losses, "loss.drawn_goals");
    add_if(maze.scene().has_value(), losses, "loss.place");
    return losses;
}

constexpr std::array format_table{
    MazeFormat{".txt", write_txt, lost_in_txt},
    MazeFormat{".csv", write_csv, lost_in_csv},
    MazeFormat{".map", write_map, lost_in_map},
    MazeFormat{".json", write_json, lost_in_json, true},
    MazeFormat{".png", write_drawn<VectorDocument::Kind::Png>, lost_in_png, true},
    MazeFormat{".svg", write_drawn<VectorDocument::Kind::Svg>, lost_in_drawing, true,
               most_vector_tiles_a_side},
    MazeFormat{".pdf", write_drawn<VectorDocument::Kind::Pdf>, lost_in_drawing, true,
               most_vector_tiles_a_side},
};

}  // namespace

Losses MazeFormat::write(const Maze& maze, const Route* route, const Sink& sink,
                         const Progress& progress) const {
    writer(maze, route, sink, progress);
    if (route == nullptr) {
        return losses(maze, RouteShown::None);
    }
    return losses(maze, route->cost > static_cast<double>(route->moves.size())
                            ? RouteShown::ThroughMud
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
    return engine::row_named(format_table, extension.empty() ? usual : extension,
                             "error.extension");
}

}  // namespace catmaze
