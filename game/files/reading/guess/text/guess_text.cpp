#include <map>

#include "engine/core/text/text.hpp"
#include "game/files/reading/guess/text/lines/wrappers.hpp"
#include "game/files/reading/guess/text/text_readers.hpp"

namespace catmaze {
namespace {

using engine::Error;
using engine::message;

using WallCharacter = std::optional<char32_t>;
using DrawingReader = std::optional<Reading> (*)(Rows);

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

void offer_body(const Page& page, Body body, std::initializer_list<DrawingReader> drawing_readers,
                WallCharacter wall, Judge& judge) {
    for (const DrawingReader read_drawing : drawing_readers) {
        if (std::optional<Reading> reading = wall ? std::nullopt : read_drawing(page.rows(body))) {
            page.submit(body, std::move(*reading), judge);
        }
    }
    for (Reading& reading : read_tiles(page, body, wall)) {
        page.submit(body, std::move(reading), judge);
    }
}

void offer_bodies(const Page& page, WallCharacter wall, Judge& judge) {
    for (const Body body : page.likely_bodies()) {
        if (judge.would_consider(page.skipped_by(body) - weights::most_stated)) {
            offer_body(page, body, {read_line_art, read_underscore_art}, wall, judge);
        }
    }
}

void offer_array(UnwrappedArray array, WallCharacter wall, Judge& judge) {
    const Page page(std::move(array.lines), {});
    if (array.fault) {
        page.submit(array.body, {.fault = array.fault, .misfit = weights::fault_in_array}, judge);
    } else {
        offer_body(page, array.body, {read_line_art}, wall, judge);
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

void offer_lines(SymbolRows lines, WallCharacter wall, Judge& judge) {
    if (std::optional<UnwrappedArray> array = unwrap_array(lines)) {
        offer_array(std::move(*array), wall, judge);
    }

    remove_fences_and_quotes(lines);
    std::vector<engine::Message> guesses = remove_table_frame(lines);
    // The numbers of rows would pass for a level's boxes.
    if (guesses.empty() && wall.value_or(U'#') == U'#') {
        if (std::optional<ParsedMaze> level = find_level(lines)) {
            judge.offer({std::move(*level), 0, message("error.the_text")});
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

ParsedMaze best_reading(MazeInput& input, WallCharacter wall) {
    Judge judge;
    offer_lines(symbol_rows(input.text(), wall), wall, judge);
    return std::move(judge).verdict(
        is_decoded(input.text()) ? message("error.not_a_maze")
                                 : message("error.name_encoding", message("error.not_text")));
}

/// The character with which `--wall` would open a text that was refused, if there is one.
std::optional<std::string_view> wall_that_helps(MazeInput& input) {
    constexpr std::size_t largest_to_try = std::size_t{1} << 18U;
    if (input.bytes().size() > largest_to_try) {
        return std::nullopt;
    }

    // Only the commonest character that is not usually floor could be the wall.
    std::map<std::string_view, int> counts;
    for (std::string_view rest = input.text(); !rest.empty(); engine::take_character(rest)) {
        if (!is_one_of(rest.front(), " \t\r\n,;\"'.-_0[]")) {
            ++counts[engine::first_character(rest)];
        }
    }
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (counts.empty() || commonest->second < weights::smallest_side ||
        commonest->first[0] == '\0' || !is_decoded(commonest->first)) {
        return std::nullopt;
    }
    try {
        std::string_view character = commonest->first;
        const ParsedMaze maze = best_reading(input, engine::take_character(character));
        const bool is_a_maze = has_outer_wall(maze.grid()) || !settle_ends(maze).missing_end;
        return is_a_maze ? std::optional{commonest->first} : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

ParsedMaze guess_text(MazeInput& input) {
    const WallCharacter wall = input.wall_character();
    if (input.content() == Content::Binary) {
        throw Error("error.not_text");
    }
    try {
        return best_reading(input, wall);
    } catch (const Error& error) {
        const bool names_the_flag = error.message().key_or_text().ends_with("_wall") ||
                                    error.message().key_or_text().ends_with("_walls");
        if (const auto helpful = wall || names_the_flag ? std::nullopt : wall_that_helps(input)) {
            throw Error("error.try_wall", error.message(), *helpful);
        }
        throw;
    }
}

}  // namespace catmaze
