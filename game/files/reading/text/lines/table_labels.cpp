#include "engine/core/text/text.hpp"
#include "game/files/reading/text/lines/wrappers.hpp"

namespace catmaze {
namespace {

/// As tiles, a count that gets this far would put the goal right beside the start.
constexpr int telltale_number = 3;

/// As in `-------` and `--  --  --`.
bool is_dashed_rule(const SymbolRow& row) {
    return count_of(row.symbols, "-= \t") == row.symbols.size() && count_visible(row.symbols) >= 3;
}

/// The last of a line such as `0 1 2 3`, `,1,2,3`, or R's `"V1","V2"` and `[,1] [,2]`. Letters
/// count too, with A as 1.
std::optional<int> end_of_count(const SymbolRow& row) {
    std::string text = row.symbols;
    std::ranges::replace_if(
        text, [](char symbol) { return is_one_of(symbol, ",;\"[]"); }, ' ');
    std::optional<int> last;
    for (std::string_view word : engine::split_words(text)) {
        word.remove_prefix(word.size() > 1 && is_one_of(word.front(), "VX") ? 1 : 0);
        const bool is_letter = word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z';
        const std::optional<int> number =
            is_letter ? word[0] - 'A' + 1 : engine::parse_number<int>(word);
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
    const auto is_wordy = [](char symbol) {
        return symbol == symbol::other ||
               (symbol >= 'A' && symbol <= 'Z' && !is_tile_symbol(symbol));
    };
    if (!value || std::ranges::count_if(text.substr(end), is_wordy) >= 3) {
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
        numbers.front().value == telltale_number) {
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
        const std::size_t cut = padded ? longest : numbers[index].end;
        rows[index].symbols.erase(0, cut);
        rows[index].columns_cut += cut;
    }
}

}  // namespace

std::vector<engine::Message> remove_table_labels(SymbolRows& lines) {
    constexpr std::size_t longest_title = 12;
    std::vector<engine::Message> guesses;
    const auto remove_columns = [&guesses](SymbolRow& row) {
        guesses.push_back(engine::message("guess.column_labels", row.line));
        row = {row.line};
    };

    for (std::size_t index = 0; index < std::min(lines.size(), longest_title); ++index) {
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
        if (columns >= telltale_number || has_corner) {
            remove_columns(head);
        }
        if (has_corner || (!numbers.empty() && std::max(numbers.front().value,
                                                        numbers.back().value) >= telltale_number)) {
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
