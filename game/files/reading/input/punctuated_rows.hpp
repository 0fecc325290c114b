#pragma once

#include "game/files/reading/input/table.hpp"

namespace catmaze {

/// Splits rows such as `A -> B: 4` again, at their marks, unless those are parts of a name or of a
/// title. `lines` are the rows as text, and `separator` is what they have been split at.
void split_at_marks(TableRows& rows, const std::vector<std::string>& lines, char separator,
                    NamesInARow names);

}  // namespace catmaze
