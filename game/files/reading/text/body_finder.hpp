#pragma once

#include <array>

#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {

/// The lines of a file that are the maze itself.
struct Body {
    struct SizeHeader {
        int line;
        std::array<std::int64_t, 2> sides;
    };

    TileRows found;
    std::optional<SizeHeader> header;
};

/// Skips a title, a size header, a caption and empty rows. A line that is mostly maze is
/// never treated as prose: a stray character in it is refused, not skipped.
Body find_body(SymbolRows lines);

/// As in `-------` and `--  --  --`.
bool is_dashed_rule(const SymbolRow& row);

/// Whether a line has nothing but blanks and separators.
bool is_empty_row(const SymbolRow& row);

}  // namespace catmaze
