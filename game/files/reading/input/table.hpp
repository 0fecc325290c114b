#pragma once

// The one place where a text becomes rows of names and numbers.

#include <string>
#include <string_view>
#include <vector>

#include "game/files/reading/input/fields.hpp"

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

/// A row about a place has one name, and a row about roads has more.
enum class NamesInARow { One, Any };

/// The lines that have any fields. One separator holds for the whole text, or a name with a space
/// in it could pass for two.
TableRows table_in(std::string_view text, NamesInARow names);

/// Whether a row has tiles or strokes of two kinds, and no word. A rule under a title has one kind.
bool is_row_of_tiles(const TableRow& row);

}  // namespace catmaze
