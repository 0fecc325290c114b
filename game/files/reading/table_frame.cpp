#include "engine/core/text.hpp"
#include "game/files/reading/text_readers.hpp"

namespace catmaze {
namespace {

/// A count that gets this far has a digit that is no tile, so it cannot be a row of the maze.
constexpr int telltale_number = 4;

bool is_barred(const SymbolRow& row) {
    const std::string_view text = engine::trim(row.symbols);
    return text.starts_with('|') && text.ends_with('|') && std::ranges::count(text, '|') >= 3;
}

/// As in `|---|:-:|` and `+===+===+`. A single dash between blanks is a floor.
bool is_table_rule(const SymbolRow& row) {
    const std::string_view text = engine::trim(row.symbols);
    const bool has_stroke =
        text.find("--") != std::string_view::npos || text.find("==") != std::string_view::npos ||
        text.find(":-") != std::string_view::npos || text.find("-:") != std::string_view::npos;
    return has_stroke && text.find_first_of("|+") != std::string_view::npos &&
           text.find_first_not_of("|+-=: ") == std::string_view::npos;
}

/// Line art has bars too, but no wall between them. A star there is a route.
bool holds_walls(const SymbolRow& row) {
    return std::ranges::any_of(row.symbols, [](char symbol) {
        return symbol == '1' ||
               (symbol != '*' && wall_symbols.find(symbol) != std::string_view::npos);
    });
}

/// Makes a table of Markdown, or one drawn in a terminal, into rows with commas.
bool remove_bars(SymbolRows& lines) {
    if (std::ranges::none_of(
            lines, [](const SymbolRow& row) { return is_barred(row) && holds_walls(row); })) {
        return false;
    }
    const auto rules = std::erase_if(lines, is_table_rule);
    const auto first = std::ranges::find_if(lines, is_barred);
    const auto has_dash = [](const SymbolRow& row) {
        return is_barred(row) && row.symbols.find('-') != std::string::npos;
    };
    // Markdown's rule may be as short as `| - | - |`, which shows only by being the one of its
    // kind.
    if (rules == 0 && lines.end() - first > 2 &&
        first[1].symbols.find_first_not_of("|- ") == std::string::npos && has_dash(first[1]) &&
        std::ranges::count_if(lines, has_dash) == 1) {
        lines.erase(first + 1);
    }
    for (SymbolRow& row : lines) {
        if (is_barred(row)) {
            row.symbols[row.symbols.find('|')] = ' ';
            row.symbols.pop_back();
            std::ranges::replace(row.symbols, '|', ',');
        }
    }
    return true;
}

/// The last of a line such as `0 1 2 3 4` or `,1,2,3`.
std::optional<int> end_of_count(const SymbolRow& row) {
    std::string text = row.symbols;
    std::ranges::replace_if(
        text, [](char symbol) { return symbol == ',' || symbol == ';' || symbol == '"'; }, ' ');
    std::optional<int> last;
    for (const std::string_view word : engine::split_words(text)) {
        const std::optional<int> number = engine::parse_number<int>(word);
        // Narrow columns show only the last digit.
        const bool follows =
            last ? number == *last + 1 || number == (*last + 1) % 10 : number == 0 || number == 1;
        if (!follows) {
            return std::nullopt;
        }
        last = last ? *last + 1 : number;
    }
    return last;
}

struct RowNumber {
    int value;
    std::size_t end;  ///< Past the number, and any colon or bar that closes it.
};

std::optional<RowNumber> number_of(const SymbolRow& row) {
    const std::string_view text = row.symbols;
    const std::size_t first = std::min(text.find_first_not_of(" \t"), text.size());
    const std::size_t end = std::min(text.find_first_not_of("0123456789", first), text.size());
    const auto value = engine::parse_number<int>(text.substr(first, end - first));
    const std::size_t next = text.find_first_not_of(" \t", end);
    if (value && next != std::string_view::npos &&
        std::string_view(",;:|").find(text[next]) != std::string_view::npos) {
        return RowNumber{*value, next + 1};
    }
    return value && next != end ? std::optional{RowNumber{*value, end}} : std::nullopt;
}

/// The lines from `first` on whose numbers count up from 0 or 1.
std::vector<RowNumber> row_numbers(const SymbolRows& lines, std::size_t first) {
    std::vector<RowNumber> numbers;
    for (std::size_t index = first; index < lines.size(); ++index) {
        const std::optional<RowNumber> number = number_of(lines[index]);
        if (!number ||
            (numbers.empty() ? number->value > 1 : number->value != numbers.back().value + 1)) {
            break;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// Short numbers may be padded to the width of the longest, or their rows may begin sooner.
void cut_numbers(std::span<SymbolRow> rows, const std::vector<RowNumber>& numbers) {
    const std::size_t widest = std::ranges::max(numbers, {}, &RowNumber::end).end;
    bool padded = true;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        padded = padded && (numbers[index].end == widest || rows[index].symbols.find_first_not_of(
                                                                ' ', numbers[index].end) > widest);
    }
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        rows[index].columns_cut = padded ? widest : numbers[index].end;
        rows[index].symbols.erase(0, rows[index].columns_cut);
    }
}

}  // namespace

std::vector<engine::Message> remove_table_frame(SymbolRows& lines) {
    std::vector<engine::Message> guesses;
    if (remove_bars(lines)) {
        guesses.push_back(engine::message("guess.table"));
    }

    constexpr std::size_t longest_title = 12;
    for (std::size_t index = 0; index < std::min(lines.size(), longest_title); ++index) {
        SymbolRow& row = lines[index];
        const std::optional<int> columns = end_of_count(row);
        const std::vector<RowNumber> numbers = row_numbers(lines, columns ? index + 1 : index);
        // A small table shows by its empty corner.
        const bool has_corner = columns && numbers.size() >= 2 &&
                                row.symbols.find_first_of("01") > 0 && !number_of(row).has_value();
        if (columns >= telltale_number || has_corner) {
            guesses.push_back(engine::message("guess.column_numbers", row.line));
            row.symbols.clear();
        }
        if (has_corner || (!numbers.empty() && numbers.back().value >= telltale_number)) {
            const std::span<SymbolRow> rows = std::span(lines).subspan(columns ? index + 1 : index);
            guesses.push_back(engine::message("guess.row_numbers", rows.front().line));
            cut_numbers(rows, numbers);
            break;
        }
    }
    return guesses;
}

}  // namespace catmaze
