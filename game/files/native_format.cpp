#include "game/files/native_format.hpp"

#include "engine/core/message.hpp"
#include "engine/core/text.hpp"

namespace catmaze {
namespace {

void mark_end(std::optional<Point>& end, Point place, std::string_view name_key) {
    if (end) {
        throw engine::Error("error.two_marks", engine::message(name_key), end->y + 1, end->x + 1,
                            place.y + 1, place.x + 1);
    }
    end = place;
}

void read_row(std::string_view row, int y, MazeFile& file) {
    for (int x = 0; x < std::ssize(row); ++x) {
        const char symbol = row[x];
        if (symbol == '#') {
            continue;
        }
        if (symbol == 'S') {
            mark_end(file.start, {x, y}, "word.start");
        } else if (symbol == 'E') {
            mark_end(file.goal, {x, y}, "word.goal");
        }
        file.grid.set({x, y}, symbol == '~' ? Tile::Mud : Tile::Floor);
    }
}

void check_row(std::string_view row, int y, std::size_t width) {
    const auto is_tile = [](char symbol) {
        return symbol == '#' || symbol == '.' || symbol == '~' || symbol == 'S' || symbol == 'E';
    };
    const auto column = std::ranges::find_if_not(row, is_tile) - row.begin();
    if (column != std::ssize(row)) {
        throw engine::Error("error.symbol", y + 1, column + 1,
                            engine::first_character(row.substr(column)), "# . ~ S E");
    }
    if (row.size() != width) {
        throw engine::Error("error.row_length", y + 1, row.size(), width);
    }
}

}  // namespace

MazeFile read_native(std::string_view text) {
    text = engine::without_bom(text);
    text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    if (text.empty()) {
        throw engine::Error("error.empty");
    }

    const std::vector<std::string_view> rows = engine::split_lines(text);
    for (int y = 0; y < std::ssize(rows); ++y) {
        check_row(rows[y], y, rows.front().size());
    }
    check_tile_limit(std::ssize(rows.front()), std::ssize(rows));

    MazeFile file{
        Grid({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}, Tile::Wall)};
    for (int y = 0; y < std::ssize(rows); ++y) {
        read_row(rows[y], y, file);
    }
    return file;
}

std::string native_row(const Maze& maze, int y) {
    std::string row(maze.grid.size().width, '#');
    for (int x = 0; x < std::ssize(row); ++x) {
        row[x] = native_symbol(maze.grid.at({x, y}));
    }
    if (maze.goal.y == y) {
        row[maze.goal.x] = 'E';
    }
    if (maze.start.y == y) {
        row[maze.start.x] = 'S';
    }
    return row;
}

void write_native(const Maze& maze, const Sink& sink) {
    for (int y = 0; y < maze.grid.size().height; ++y) {
        sink(native_row(maze, y) + '\n');
    }
}

std::string native_text(const Maze& maze) {
    std::string text;
    write_native(maze, [&text](std::string_view row) { text += row; });
    return text;
}

void check_tile_limit(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > most_tiles_a_side) {
        throw engine::Error("error.too_many_tiles", width, height, most_tiles_a_side);
    }
}

}  // namespace catmaze
