#pragma once

// The one place where a line of text becomes fields, and where names are told from numbers.

#include <string>
#include <string_view>
#include <vector>

namespace catmaze {

using Fields = std::vector<std::string_view>;

/// A spreadsheet quotes a name that holds the separator. No tile can hold it.
enum class Quotes { HideSeparators, HideNothing };

/// The fields as they were typed, with their blanks and quotes. Empty ones are kept.
Fields split_fields(std::string_view line, char separator, Quotes quotes);

/// A field without the blanks round it, and without one pair of any of `quotes`.
std::string_view unquoted(std::string_view field, std::string_view quotes);

/// The runs of characters between blanks and any of `punctuation`.
Fields words_between(std::string_view line, std::string_view punctuation);

void replace_each(std::string& text, std::string_view old_text, std::string_view new_text);

/// A name as it was typed but without its quotes, or a number in plain digits.
std::string cell_text(std::string_view field);

bool is_unit(std::string_view word);

struct Quantity {
    std::string_view number;
    std::string_view unit;  ///< Of distance or of time, as in `12 km`. Empty if there is none.
};

Quantity quantity_in(std::string_view field);

/// Whether a field is meant as a number, even one such as `1,200` that is too unclear to use.
bool is_figure(std::string_view field);

/// Whether a field is only digits.
bool is_only_digits(std::string_view field);

/// Whether a field has a letter of any script, and is no number.
bool is_lettered(std::string_view field);

/// Whether a field could as well be a few tiles of a maze.
bool could_be_tiles(std::string_view field);

}  // namespace catmaze
