#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text/message.hpp"

namespace engine {

inline constexpr char32_t replacement_character = U'\uFFFD';

bool is_utf8(std::string_view text);

/// Removes the first UTF-8 character from `text`, which must not be empty, and returns it.
/// A byte that is not UTF-8 gives `replacement_character`.
char32_t take_character(std::string_view& text);

int count_characters(std::string_view text);

/// The bytes of the first character of `text`, which must not be empty.
std::string_view first_character(std::string_view text);

/// Whether its script runs from right to left, or joins and reorders its letters: Hebrew to
/// Sinhala, Tibetan, Burmese, Khmer, and Arabic's old forms.
bool needs_shaping(char32_t code);

/// Without the byte-order mark that some Windows programs write first.
std::string_view without_bom(std::string_view text);

/// Removes the last character, if there is one. `text` must be valid UTF-8.
void drop_last_character(std::string& text);

/// Valid UTF-8 on one line, safe for a terminal: control characters and stray bytes are replaced.
std::string printable(std::string_view text);

/// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);

/// A text as it is compared with another: without case, with its accents composed, and with the
/// plain forms of wide and curly characters.
std::string folded(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of characters between spaces and tabs.
std::vector<std::string_view> split_words(std::string_view text);

/// Accepts LF, CRLF and CR. A final line ending starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);

/// The number that the whole of `text` spells, if `Number` can hold it.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return value;
}

/// The browser's library has no `from_chars` for fractions.
template <>
std::optional<double> parse_number<double>(std::string_view text);

/// "a, b, c" from the `name` of each row of a table.
template <class Table>
std::string list_names(const Table& table) {
    std::string names;
    for (const auto& row : table) {
        names += names.empty() ? "" : ", ";
        names += row.name;
    }
    return names;
}

/// The row of a table that has this `name`, or null.
template <class Table>
const typename Table::value_type* find_named(const Table& table, std::string_view name) {
    for (const auto& row : table) {
        if (row.name == name) {
            return &row;
        }
    }
    return nullptr;
}

/// The same, but throws the `Error` called `complaint`, with the name and with all that there are.
template <class Table>
const typename Table::value_type& row_named(const Table& table, std::string_view name,
                                            std::string_view complaint) {
    const auto* const row = find_named(table, name);
    if (row == nullptr) {
        throw Error(complaint, excerpt(name), list_names(table));
    }
    return *row;
}

}  // namespace engine
