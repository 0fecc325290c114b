#include "game/files/native/native_format.hpp"

#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

std::vector<std::string_view> native_rows(std::string_view text) {
    return engine::split_lines(text.substr(0, text.find_last_not_of("\r\n") + 1));
}

}  // namespace

bool take_native_tile(ParsedMaze& parsed, char symbol, Point place, int line) {
    if (symbol == '#' || symbol == '~') {
        parsed.grid().set(place, symbol == '#' ? Tile::Wall : Tile::Mud);
    } else if (symbol == 'S' || symbol == 'E') {
        (symbol == 'S' ? parsed.starts : parsed.goals).push_back({place, line});
    } else if (symbol != '.') {
        return false;
    }
    return true;
}

bool is_native(std::string_view text) {
    const auto belongs = [](char symbol) {
        return symbol == '#' || symbol == '.' || symbol == '~' || symbol == 'S' || symbol == 'E' ||
               symbol == '\n' || symbol == '\r';
    };
    if (!std::ranges::all_of(text, belongs)) {
        return false;
    }
    const std::vector<std::string_view> rows = native_rows(text);
    return !rows.empty() && std::ranges::all_of(rows, [&rows](std::string_view row) {
        return row.size() == rows.front().size();
    });
}

ParsedMaze read_native(std::string_view text) {
    if (!is_native(text)) {
        throw engine::Error("error.not_native");
    }
    const std::vector<std::string_view> rows = native_rows(text);
    ParsedMaze parsed{checked_grid(std::ssize(rows.front()), std::ssize(rows), Tile::Floor)};
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            take_native_tile(parsed, rows[y][x], {x, y}, y + 1);
        }
    }
    return parsed;
}

Maze marked_maze(std::string_view text) {
    ParsedMaze parsed = read_native(text);
    return {std::move(parsed.ground), parsed.starts.at(0).place, parsed.goals.at(0).place};
}

}  // namespace catmaze
