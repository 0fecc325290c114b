#include "game/files/reading/course/terrain_text.hpp"

#include <algorithm>

#include "engine/core/text/text.hpp"
#include "game/files/reading/course/text_bytes.hpp"
#include "game/maze/basics/limits.hpp"
#include "game/search/choice/search_choice.hpp"

namespace catmaze {
namespace {

constexpr std::string_view terrain_symbols = "123456789#.~SE";
constexpr std::string_view terrain_separators = " \t,;\"'[]";

struct TerrainRow {
    int line;
    std::string symbols;
};

/// Without the separators that a spreadsheet or a program's list puts between its tiles.
std::string symbols_of(std::string_view line, int number) {
    std::string symbols;
    bool is_parted = false;
    bool has_long_field = false;
    bool follows_symbol = false;
    for (std::size_t column = 0; column < line.size(); ++column) {
        const bool is_symbol = terrain_symbols.find(line[column]) != std::string_view::npos;
        if (!is_symbol && terrain_separators.find(line[column]) == std::string_view::npos) {
            throw engine::Error("error.symbol", number, column + 1,
                                engine::printable(engine::first_character(line.substr(column))),
                                "1 2 3 4 5 6 7 8 9 # . ~ S E");
        }
        if (is_symbol) {
            is_parted = is_parted || (!follows_symbol && !symbols.empty());
            has_long_field = has_long_field || follows_symbol;
            symbols += line[column];
        }
        follows_symbol = is_symbol;
    }
    // Otherwise 12 would be two tiles, and 1.5 three.
    const std::string_view filled = line.substr(0, line.find_last_of(terrain_symbols) + 1);
    const bool has_empty_field =
        filled.find(",,") != std::string_view::npos || filled.find(";;") != std::string_view::npos;
    if ((is_parted && has_long_field) || has_empty_field) {
        throw engine::Error("error.on_line", number, engine::message("error.terrain_field"));
    }
    return symbols;
}

std::vector<TerrainRow> terrain_rows(std::string_view text) {
    std::vector<TerrainRow> rows;
    int number = 0;
    for (const std::string_view line : engine::split_lines(text)) {
        std::string symbols =
            engine::trim(line).starts_with("```") ? "" : symbols_of(line, number + 1);
        ++number;
        if (symbols.empty()) {
            continue;
        }
        if (!rows.empty() && symbols.size() != rows.front().symbols.size()) {
            throw engine::Error("error.row_length", number, symbols.size(),
                                rows.front().symbols.size());
        }
        if (std::max(std::ssize(symbols), std::ssize(rows) + 1) >
            std::min(most_course_tiles_a_side, most_tiles_a_side)) {
            throw engine::Error(
                "error.on_line", number,
                engine::message("conflict.too_large",
                                std::min(most_course_tiles_a_side, most_tiles_a_side)));
        }
        rows.push_back({number, std::move(symbols)});
    }
    if (rows.empty()) {
        throw engine::Error("error.empty");
    }
    return rows;
}

}  // namespace

ParsedMaze read_terrain(std::string_view text) {
    const std::vector<TerrainRow> rows = terrain_rows(with_plain_punctuation(text));
    const Size size{static_cast<int>(rows.front().symbols.size()), static_cast<int>(rows.size())};
    Maze maze{Grid(size, Tile::Floor)};
    std::vector<ParsedMaze::Mark> starts;
    std::vector<ParsedMaze::Mark> goals;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const char symbol = rows[y].symbols[x];
            if (symbol == 'S' || symbol == 'E') {
                (symbol == 'S' ? starts : goals).push_back({{x, y}, rows[y].line});
            } else if (symbol == '#' || symbol == '~') {
                maze.grid().set({x, y}, symbol == '#' ? Tile::Wall : Tile::Mud);
            } else if (symbol != '.' && symbol != '1') {
                maze.grid().set_terrain({x, y}, symbol - '0');
            }
        }
    }
    return {
        .ground = std::move(maze.ground), .starts = std::move(starts), .goals = std::move(goals)};
}

}  // namespace catmaze
