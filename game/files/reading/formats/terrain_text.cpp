#include <algorithm>

#include "engine/core/text/text.hpp"
#include "engine/platform/images.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/reading/formats/exact_readers.hpp"
#include "game/files/reading/input/fields.hpp"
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
    const std::string allowed = std::string(terrain_symbols).append(terrain_separators);
    if (const std::size_t stray = line.find_first_not_of(allowed);
        stray != std::string_view::npos) {
        throw engine::Error("error.symbol", number, stray + 1,
                            engine::printable(engine::first_character(line.substr(stray))),
                            "1 2 3 4 5 6 7 8 9 # . ~ S E");
    }
    const Fields fields = words_between(line, terrain_separators);
    std::string symbols;
    for (const std::string_view field : fields) {
        symbols += field;
    }

    // Otherwise 12 would be two tiles, and 1.5 three.
    const std::string_view filled = line.substr(0, line.find_last_of(terrain_symbols) + 1);
    const bool has_empty_field =
        filled.find(",,") != std::string_view::npos || filled.find(";;") != std::string_view::npos;
    if ((fields.size() > 1 && symbols.size() > fields.size()) || has_empty_field) {
        throw engine::Error("error.on_line", number, engine::message("error.terrain_field"));
    }
    return symbols;
}

std::vector<TerrainRow> terrain_rows(std::string_view text) {
    constexpr int most_a_side = std::min(most_course_tiles_a_side, most_tiles_a_side);
    std::vector<TerrainRow> rows;
    int number = 0;
    for (const std::string_view line : engine::split_lines(text)) {
        ++number;
        std::string symbols = engine::trim(line).starts_with("```") ? "" : symbols_of(line, number);
        if (symbols.empty()) {
            continue;
        }
        if (!rows.empty() && symbols.size() != rows.front().symbols.size()) {
            throw engine::Error("error.row_length", number, symbols.size(),
                                rows.front().symbols.size());
        }
        if (std::max(std::ssize(symbols), std::ssize(rows) + 1) > most_a_side) {
            throw engine::Error("error.on_line", number,
                                engine::message("conflict.too_large", most_a_side));
        }
        rows.push_back({number, std::move(symbols)});
    }
    if (rows.empty()) {
        throw engine::Error("error.empty");
    }
    return rows;
}

}  // namespace

std::optional<ParsedMaze> read_terrain_if_told(MazeInput& input) {
    if (input.hints().terrain && engine::is_picture(input.bytes())) {
        throw engine::Error("error.terrain_text");
    }
    if (!input.hints().terrain || is_json_maze(input.bytes())) {
        return std::nullopt;
    }

    const std::vector<TerrainRow> rows = terrain_rows(with_plain_punctuation(input.decoded()));
    const Size size{static_cast<int>(rows.front().symbols.size()), static_cast<int>(rows.size())};
    ParsedMaze parsed{Grid(size, Tile::Floor)};
    for (const Point tile : points_in(size)) {
        const char symbol = rows[tile.y].symbols[tile.x];
        if (symbol != '1' && !take_native_tile(parsed, symbol, tile, rows[tile.y].line)) {
            parsed.grid().set_terrain(tile, symbol - '0');
        }
    }
    return parsed;
}

}  // namespace catmaze
