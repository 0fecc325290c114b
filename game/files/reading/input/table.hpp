#pragma once

// The one place where a text becomes rows of names and numbers.

#include <string>
#include <string_view>
#include <vector>

namespace catmaze {

struct TableRow {
    enum class Kind {
        Plain,
        List,    ///< A colon follows the first field.
        Hashed,  ///< A `#` is joined to the first field, so it may be a remark.
        Remark,
    };

    /// Without their quotes, and without the empty ones that a spreadsheet pads short rows with.
    std::vector<std::string> fields;
    int line = 0;
    Kind kind = Kind::Plain;
};

using TableRows = std::vector<TableRow>;

/// The lines that have any fields. One separator holds for the whole text, or a name with a space
/// in it could pass for two.
TableRows table_in(std::string_view text);

/// Whether a field is meant as a number, even one such as `1,200` that is too unclear to use.
bool is_figure(std::string_view field);

/// Whether a field is only digits.
bool is_only_digits(std::string_view field);

/// Whether a field has a letter of any script, and is no number.
bool is_lettered(std::string_view field);

}  // namespace catmaze
