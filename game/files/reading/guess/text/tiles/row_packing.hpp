#pragma once

#include "game/files/reading/input/symbol_rows.hpp"

namespace catmaze {

/// Rows of one symbol a tile, without their common indent.
struct TileRows {
    SymbolRows rows;
    std::size_t indent = 0;
    std::optional<char> separator;  ///< If the tiles were fields, as in a spreadsheet.
    std::size_t pitch = 1;          ///< Otherwise, how many characters each took.
    std::vector<engine::Message> guesses;
    std::optional<engine::Message> fault;  ///< The first thing that could not be read.
    std::size_t unread = 0;                ///< How many symbols were in fields that were no tile.
};

/// Finds out whether the tiles are packed, doubled, spaced or separated.
TileRows pack_rows(Rows lines);

}  // namespace catmaze
