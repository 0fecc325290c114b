#pragma once

// The one place where a line of text becomes fields.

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

}  // namespace catmaze
