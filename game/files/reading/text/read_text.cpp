#include "game/files/reading/text/read_text.hpp"

#include "engine/core/text/text.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/reading/text/lines/wrappers.hpp"
#include "game/files/reading/text/moving_ai.hpp"
#include "game/files/reading/text/text_readers.hpp"
#include "game/files/reading/text/tiles/tile_reader.hpp"

namespace catmaze {
namespace {

using engine::Error;
using engine::message;

/// A form of text that has a header or a fixed alphabet, and so is known without guessing.
struct TextFormat {
    bool (*recognises)(std::string_view text);
    ParsedMaze (*read)(std::string_view text);
    bool fixed_wall = true;  ///< If not, naming another wall makes it a different form.
};

constexpr std::array text_formats{
    TextFormat{is_moving_ai_map, read_moving_ai_map},
    TextFormat{is_json_maze, read_json_maze},
    TextFormat{is_native, read_native, false},
};

/// The readers of drawings, each of which is tried on every likely body.
constexpr std::array drawing_readers{read_line_art, read_underscore_art};

void offer_certain(ParsedMaze maze, Judge& judge) {
    judge.offer({std::move(maze), 0, message("error.the_text")});
}

/// A so_long map is walled with 1, and has P, E and C for a collectable. Other letters are enemies
/// and the like, which stand on floor.
bool simplify_so_long(SymbolRows& lines) {
    const auto is_map_row = [](const SymbolRow& row) {
        const std::string_view text = engine::trim(row.symbols);
        const auto belongs = [](char symbol) {
            return is_one_of(symbol, "01") || (symbol >= 'A' && symbol <= 'Z');
        };
        return text.starts_with('1') && text.ends_with('1') && std::ranges::all_of(text, belongs);
    };
    const auto map_has = [&](char letter) {
        return std::ranges::any_of(lines, [&](const SymbolRow& row) {
            return is_one_of(letter, row.symbols) && is_map_row(row);
        });
    };
    if (!map_has('P') || !map_has('C')) {
        return false;
    }
    for (SymbolRow& row : lines) {
        if (is_map_row(row)) {
            std::ranges::replace_if(
                row.symbols, [](char symbol) { return !is_one_of(symbol, "1PE \t"); }, '0');
        }
    }
    return true;
}

void offer_bodies(const Page& page, std::optional<char32_t> wall, Judge& judge) {
    // Lines that state a size or the ends cost less than their symbols, by at most this much.
    constexpr double most_stated = 24;
    for (const Body body : page.likely_bodies()) {
        if (!judge.would_consider(page.skipped_by(body) - most_stated)) {
            break;
        }
        for (const auto read_drawing : drawing_readers) {
            if (std::optional<Reading> reading =
                    wall ? std::nullopt : read_drawing(page.rows(body))) {
                page.submit(body, std::move(*reading), judge);
            }
        }
        for (Reading& reading : read_tiles(page, body, wall)) {
            page.submit(body, std::move(reading), judge);
        }
    }
}

void offer_array(Rows lines, std::optional<char32_t> wall, Judge& judge) {
    std::optional<UnwrappedArray> array = unwrap_array(lines);
    if (!array) {
        return;
    }
    const Page page(std::move(array->lines), {});
    if (array->fault) {
        page.submit(array->body, {.fault = array->fault, .misfit = 1}, judge);
        return;
    }
    if (std::optional<Reading> drawing =
            wall ? std::nullopt : read_line_art(page.rows(array->body))) {
        page.submit(array->body, std::move(*drawing), judge);
    }
    for (Reading& reading : read_tiles(page, array->body, wall)) {
        page.submit(array->body, std::move(reading), judge);
    }
}

SymbolRows with_tabs_expanded(Rows lines, std::size_t stop) {
    SymbolRows expanded(lines.begin(), lines.end());
    for (SymbolRow& row : expanded) {
        std::string text;
        for (const char symbol : row.symbols) {
            text.append(symbol == '\t' ? stop - text.size() % stop : 1,
                        symbol == '\t' ? ' ' : symbol);
        }
        row.symbols = std::move(text);
    }
    return expanded;
}

void offer_lines(SymbolRows lines, std::optional<char32_t> wall, Judge& judge) {
    if (std::optional<ParsedMaze> cells = wall ? std::nullopt : read_cell_list(lines)) {
        offer_certain(std::move(*cells), judge);
        return;
    }
    offer_array(lines, wall, judge);

    remove_fences_and_quotes(lines);
    const bool had_bars = remove_table_bars(lines);
    std::vector<engine::Message> guesses = remove_table_labels(lines);
    if (had_bars) {
        guesses.insert(guesses.begin(), message("guess.table"));
    }
    // The numbers of rows would pass for a level's boxes.
    if (guesses.empty() && wall.value_or(U'#') == U'#') {
        if (std::optional<ParsedMaze> level = find_level(lines)) {
            offer_certain(std::move(*level), judge);
            return;
        }
    }
    if (simplify_so_long(lines)) {
        guesses.push_back(message("guess.so_long"));
    }

    const Page page(std::move(lines), guesses);
    if (!wall) {
        offer_wall_bits(page, judge);
    }
    offer_bodies(page, wall, judge);

    // An editor may have turned runs of blanks into tabs.
    if (!judge.has_maze() && any_row_has(page.lines(), "\t")) {
        guesses.push_back(message("guess.tabs"));
        for (const std::size_t stop : {8, 4}) {
            offer_bodies(Page(with_tabs_expanded(page.lines(), stop), guesses), wall, judge);
        }
    }
}

}  // namespace

void offer_text(std::string_view text, std::optional<char32_t> wall, Judge& judge) {
    text = engine::without_bom(text);
    if (engine::trim(text).empty()) {
        throw Error("error.empty");
    }
    // Each line costs far more memory than its one byte, if it is empty.
    constexpr int most_lines = 1'000'000;
    if (std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > most_lines) {
        throw Error("error.too_many_lines", most_lines);
    }

    for (const TextFormat& format : text_formats) {
        if ((format.fixed_wall || wall.value_or(U'#') == U'#') && format.recognises(text)) {
            offer_certain(format.read(text), judge);
            return;
        }
    }
    offer_lines(symbol_rows(text, wall), wall, judge);
}

}  // namespace catmaze
