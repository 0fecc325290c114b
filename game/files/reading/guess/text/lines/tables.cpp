#include "engine/core/text/text.hpp"
#include "game/files/reading/guess/text/lines/wrappers.hpp"
#include "game/files/reading/input/fields.hpp"

namespace catmaze {
namespace {

bool is_barred(const SymbolRow& row) {
    return std::ranges::count(row.symbols, '|') >= 2;
}

/// As in `|---|:-:|`, `+===+===+` and ` _ _ _`. A single dash between bars is a floor.
bool is_table_rule(const SymbolRow& row) {
    const std::string& text = row.symbols;
    const bool has_stroke = std::ranges::any_of(
        std::array{"--", "==", ":-", "-:"},
        [&text](const char* stroke) { return text.find(stroke) != std::string::npos; });
    return (has_stroke && text.find_first_not_of("|+-=: \t") == std::string::npos) ||
           (!text.empty() && text.find_first_not_of("_ \t") == std::string::npos);
}

/// Line art has bars too, but no wall between them. A star there is a route.
bool has_wall_between_bars(const SymbolRow& row) {
    if (!is_barred(row)) {
        return false;
    }
    const std::size_t first = row.symbols.find('|');
    const std::string_view cells =
        std::string_view(row.symbols).substr(first, row.symbols.rfind('|') - first);
    return std::ranges::any_of(
        split_fields(cells, '|', Quotes::HideNothing), [](std::string_view cell) {
            const char symbol = symbol_in_field(cell).value_or(' ');
            return symbol == '1' || (symbol != '*' && is_one_of(symbol, wall_symbols));
        });
}

/// Markdown's rule may be as short as `| - | - |`, which shows only by having the only dashes.
void remove_short_rule(SymbolRows& lines) {
    const auto has_dash = [](const SymbolRow& row) {
        return is_barred(row) && row.symbols.find('-') != std::string::npos;
    };
    const auto first = std::ranges::find_if(lines, is_barred);
    if (lines.end() - first > 2 && has_dash(first[1]) &&
        first[1].symbols.find_first_not_of("|- \t") == std::string::npos &&
        std::ranges::count_if(lines, has_dash) == 1) {
        lines.erase(first + 1);
    }
}

bool remove_table_bars(SymbolRows& lines) {
    if (std::ranges::none_of(lines, has_wall_between_bars)) {
        return false;
    }
    if (std::erase_if(lines, is_table_rule) == 0) {
        remove_short_rule(lines);
    }

    const bool has_outer_bars = std::ranges::all_of(lines, [](const SymbolRow& row) {
        return !is_barred(row) || engine::trim(row.symbols).starts_with('|');
    });
    for (SymbolRow& row : lines) {
        if (is_barred(row) && has_outer_bars) {
            row.symbols[row.symbols.find('|')] = ' ';
            row.symbols.back() = row.symbols.back() == '|' ? ' ' : row.symbols.back();
        }
        std::ranges::replace(row.symbols, '|', ',');
    }
    return true;
}

/// As in `-------` and `--  --  --`.
bool is_dashed_rule(const SymbolRow& row) {
    return count_of(row.symbols, "-= \t") == row.symbols.size() &&
           count_visible(row.symbols) >= weights::shortest_word;
}

/// The last of a line such as `0 1 2 3`, `,1,2,3`, or R's `"V1","V2"` and `[,1] [,2]`. Letters
/// count too, with A as 1.
std::optional<int> end_of_count(const SymbolRow& row) {
    std::optional<int> last;
    for (std::string_view word : words_between(row.symbols, ",;\"[]")) {
        word.remove_prefix(word.size() > 1 && is_one_of(word.front(), "VX") ? 1 : 0);
        const bool is_column_letter = word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z';
        const std::optional<int> number =
            is_column_letter ? word[0] - 'A' + 1 : engine::parse_number<int>(word);
        // Narrow columns show only the last digit.
        const int next = last ? *last + 1 : std::clamp(number.value_or(0), 0, 1);
        if (number != next && number != next % 10) {
            return std::nullopt;
        }
        last = next;
    }
    return last;
}

struct RowNumber {
    int value;
    std::size_t first;
    std::size_t end;  ///< Past the number, and whatever closes it.
};

/// Of a row such as `3 #..#`, `3. #..#`, `"3",1,0`, `[3,] 1 0` or `Row 3: #..#`, but not of
/// `3. Find the way`.
std::optional<RowNumber> number_of(const SymbolRow& row) {
    const std::string_view text = row.symbols;
    const auto skip = [text](std::string_view symbols, std::size_t from) {
        return std::min(text.find_first_not_of(symbols, from), text.size());
    };
    const std::size_t indent = skip(" \t", 0);
    const std::size_t first =
        text.substr(indent).starts_with("ROW ") ? skip(" ", indent + 3) : skip("\"[", indent);
    std::size_t end = skip("0123456789", first);
    const auto value = engine::parse_number<int>(text.substr(first, end - first));
    if (text.substr(end).starts_with(",]")) {
        end += 2;
    } else if (text.substr(end).starts_with('"')) {
        end += 1;
    }
    if (!value ||
        std::ranges::count_if(text.substr(end), is_stray_letter) >= weights::shortest_word) {
        return std::nullopt;
    }

    const std::size_t next = skip(" \t", end);
    if (text.substr(end).starts_with(". ") || text.substr(end).starts_with(") ")) {
        return RowNumber{*value, first, end + 1};
    }
    if (text.find_first_of(",;:|", next) == next) {
        return RowNumber{*value, first, next + 1};
    }
    return next != end || end == text.size() ? std::optional{RowNumber{*value, first, end}}
                                             : std::nullopt;
}

/// The numbers of the first of `rows`, if they count up from 0 or 1, or down to it.
std::vector<RowNumber> row_numbers(std::span<const SymbolRow> rows) {
    std::vector<RowNumber> numbers;
    for (const SymbolRow& row : rows) {
        const std::optional<RowNumber> number = number_of(row);
        const auto gone = std::ssize(numbers);
        const int start = numbers.empty() ? 0 : numbers.front().value;
        const bool is_x_axis = start > 1 && end_of_count(row) >= 2;
        if (!number || is_x_axis ||
            (gone > 0 && number->value != (start <= 1 ? start + gone : start - gone))) {
            break;
        }
        numbers.push_back(*number);
    }
    // 3, 2, 1 may be a size header, and then a start above a wall.
    if (numbers.size() < 2 || std::min(numbers.front().value, numbers.back().value) > 1 ||
        numbers.front().value == weights::telltale_label) {
        numbers.clear();
    }
    return numbers;
}

/// Short numbers may be padded to the width of the longest, or their rows may begin sooner.
void cut_numbers(std::span<SymbolRow> rows, const std::vector<RowNumber>& numbers) {
    const std::size_t longest = std::ranges::max(numbers, {}, &RowNumber::end).end;
    bool padded = true;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::size_t tiles = rows[index].symbols.find_first_not_of(' ', numbers[index].end);
        padded = padded && (numbers[index].end == longest || tiles > longest);
    }
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        rows[index].cut_front(padded ? longest : numbers[index].end);
    }
}

}  // namespace

std::vector<engine::Message> remove_table_frame(SymbolRows& lines) {
    std::vector<engine::Message> guesses;
    if (remove_table_bars(lines)) {
        guesses.push_back(engine::message("guess.table"));
    }
    const auto remove_columns = [&guesses](SymbolRow& row) {
        guesses.push_back(engine::message("guess.column_labels", row.line));
        row = {row.line};
    };

    for (std::size_t index = 0; index < lines.size() && index < weights::most_title_lines;
         ++index) {
        SymbolRow& head = lines[index];
        const std::optional<int> columns = end_of_count(head);
        std::span<SymbolRow> rows = std::span(lines).subspan(columns ? index + 1 : index);
        if (columns && !rows.empty() && is_dashed_rule(rows.front())) {
            rows = rows.subspan(1);
        }
        const std::vector<RowNumber> numbers = row_numbers(rows);
        // A small table shows by its empty corner.
        const bool has_corner = columns && !numbers.empty() &&
                                (head.symbols.find_first_of("01A") > numbers.front().first);
        if (columns >= weights::telltale_label || has_corner) {
            remove_columns(head);
        }
        if (has_corner ||
            (!numbers.empty() &&
             std::max(numbers.front().value, numbers.back().value) >= weights::telltale_label)) {
            guesses.push_back(engine::message("guess.row_numbers", rows.front().line));
            cut_numbers(rows, numbers);
            if (numbers.size() < rows.size() && end_of_count(rows[numbers.size()]) >= 2) {
                remove_columns(rows[numbers.size()]);
            }
            break;
        }
    }
    return guesses;
}

}  // namespace catmaze
