#include "game/files/reading/text/body_finder.hpp"

#include <functional>

#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

constexpr std::string_view punctuation = " \t,;\"'";

bool is_punctuation(char symbol) {
    return punctuation.find(symbol) != std::string_view::npos;
}

bool belongs(char symbol) {
    return is_tile_symbol(symbol) || is_punctuation(symbol);
}

/// Many letters are marks, so prose is told by having other characters and few walls and floors.
bool is_prose(const SymbolRow& row, int fewest_strangers = 1) {
    const auto is_ground = [](char symbol) {
        return symbol != ' ' && is_tile_symbol(symbol) && !is_start_symbol(symbol) &&
               !is_goal_symbol(symbol);
    };
    const auto strangers = std::ssize(row.symbols) - std::ranges::count_if(row.symbols, belongs);
    // The dashes in `--- Maze ---` are ornament.
    const bool is_dashed = row.symbols.find("- ") != std::string::npos &&
                           row.symbols.ends_with("--") && strangers >= 2;
    const auto ground = std::ranges::count_if(row.symbols, is_ground) -
                        (is_dashed ? std::ranges::count(row.symbols, '-') : 0);
    const auto separators =
        std::ranges::count(row.symbols, ',') + std::ranges::count(row.symbols, ';');
    const bool is_table_row = separators >= 4 && ground >= separators;
    return strangers >= fewest_strangers && (2 * strangers > ground || strangers >= 4) &&
           !is_table_row;
}

/// "9 11", "9,11" or "9x11"; or one number, for a square, that could not be a row of tiles.
std::optional<Body::SizeHeader> size_header(std::span<const SymbolRow> lines) {
    if (lines.empty() || is_empty_row(lines.front())) {
        return std::nullopt;
    }
    const SymbolRow& row = lines.front();
    const auto next = std::ranges::find_if_not(lines.subspan(1), is_empty_row);
    if (next == lines.end()) {
        return std::nullopt;
    }

    std::string text = row.symbols;
    std::ranges::replace_if(
        text, [](char symbol) { return is_punctuation(symbol) || symbol == 'X'; }, ' ');
    const auto words = engine::split_words(text);
    const auto first =
        words.empty() ? std::nullopt : engine::parse_number<std::int64_t>(words.front());
    const auto second =
        words.empty() ? std::nullopt : engine::parse_number<std::int64_t>(words.back());
    if (words.size() > 2 || !(first > 0 && second > 0) || words.front().starts_with('0')) {
        return std::nullopt;
    }

    const auto tiles_in = [](const SymbolRow& line) {
        return std::ranges::count_if(line.symbols, std::not_fn(is_punctuation));
    };
    const bool could_be_row =
        std::ranges::all_of(row.symbols, belongs) && tiles_in(row) == tiles_in(*next);
    const bool too_long_for_a_size =
        words.size() == 1 &&
        (words.front().size() > 5 || row.symbols.find('X') != std::string::npos);
    if (could_be_row || too_long_for_a_size) {
        return std::nullopt;
    }
    return Body::SizeHeader{row.line, {*first, *second}};
}

/// A row of one repeated character, as over or under a title.
bool is_rule(const SymbolRow& row) {
    const std::string_view text = engine::trim(row.symbols);
    return text.size() >= 3 && text.find_first_not_of(text.front()) == std::string_view::npos;
}

/// How many lines come before the maze.
std::size_t length_of_title(const SymbolRows& lines) {
    std::size_t length = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const SymbolRow& row = lines[index];
        const bool underlines = index > 0 && length == index && is_rule(row) &&
                                index + 1 < lines.size() && is_empty_row(lines[index + 1]) &&
                                !is_empty_row(lines[index - 1]);
        if (length == index && size_header(std::span(lines).subspan(index))) {
            return index;
        }
        // A rule may be the maze's top wall, so it takes real words after it to make it a banner.
        if (is_prose(row, length == index ? 1 : 3) || underlines ||
            (is_empty_row(row) && length == index)) {
            length = index + 1;
        } else if (!is_rule(row)) {
            break;
        }
    }
    return length;
}

/// Dashes above or below the maze are a rule, unless the maze itself has dashes for floor.
void drop_rules(TileRows& found) {
    SymbolRows& rows = found.rows;
    const auto first = std::ranges::find_if_not(rows, is_dashed_rule);
    const auto last = std::find_if_not(rows.rbegin(), rows.rend(), is_dashed_rule).base();
    const auto has_dash = [](const SymbolRow& row) {
        return row.symbols.find('-') != std::string::npos;
    };
    if (first >= last || std::any_of(first, last, has_dash)) {
        return;
    }
    for (const SymbolRow* edge : {&rows.front(), &rows.back()}) {
        if (is_dashed_rule(*edge)) {
            found.guesses.push_back(engine::message("guess.rule", edge->line));
        }
    }
    std::erase_if(rows, is_dashed_rule);
}

/// An underscore is floor only where one stands among walls. Elsewhere it is a line to write on.
void settle_underscores(SymbolRows& lines) {
    const auto shows_floor = [](const SymbolRow& row) {
        return row.symbols.find('_') != std::string::npos &&
               (row.symbols.find_first_of(wall_symbols) != std::string::npos ||
                row.symbols.find('1') != std::string::npos) &&
               std::ranges::all_of(row.symbols,
                                   [](char symbol) { return belongs(symbol) || symbol == '_'; });
    };
    if (std::ranges::any_of(lines, shows_floor)) {
        for (SymbolRow& row : lines) {
            std::ranges::replace(row.symbols, '_', '-');
        }
    }
}

}  // namespace

bool is_empty_row(const SymbolRow& row) {
    return std::ranges::all_of(row.symbols, is_punctuation);
}

bool is_dashed_rule(const SymbolRow& row) {
    return row.symbols.find_first_not_of("-= \t") == std::string::npos &&
           std::ranges::count_if(row.symbols, std::not_fn(is_punctuation)) >= 3;
}

Body find_body(SymbolRows lines) {
    settle_underscores(lines);
    Body body;
    const auto damaged_copy = [&body](auto first, auto last, const char* key) {
        if (const auto worded = std::find_if_not(first, last, is_empty_row); worded != last) {
            body.found.guesses.push_back(engine::message(key, worded->line));
        }
    };

    auto first = lines.begin() + static_cast<std::ptrdiff_t>(length_of_title(lines));
    damaged_copy(lines.begin(), first, "guess.title");
    body.header = size_header({first, lines.end()});
    if (body.header) {
        first = std::find_if_not(first + 1, lines.end(), is_empty_row);
    }
    auto last = lines.end();
    while (last != first && (is_empty_row(last[-1]) || is_prose(last[-1]))) {
        --last;
    }
    if (first == last) {
        throw engine::Error("error.not_a_maze");
    }
    damaged_copy(last, lines.end(), "guess.caption");

    SymbolRows& rows = body.found.rows;
    rows.assign(std::make_move_iterator(first), std::make_move_iterator(last));
    drop_rules(body.found);
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (row != rows.begin() && is_empty_row(row[-1]) && is_prose(*row)) {
            throw engine::Error("error.two_mazes", row->line);
        }
        if (const auto bad = std::ranges::find_if_not(row->symbols, belongs);
            bad != row->symbols.end()) {
            refuse_symbol(*row, static_cast<std::size_t>(bad - row->symbols.begin()));
        }
    }
    return body;
}

}  // namespace catmaze
