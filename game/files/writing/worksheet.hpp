#pragma once

#include <string>

#include "game/files/native/native_format.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze {

enum class Paper { A4, Letter };

struct Worksheet {
    MazeSource
        first;  ///< After a `MazeCode`, each maze takes the next seed. Any other is repeated.
    int count = 1;
    int per_page = 1;  ///< 1, 2, 4 or 6; with a table, 1 or 2.
    Paper paper = Paper::A4;
    std::string title;
    std::string language = "en";
    bool solutions = false;
    bool table = false;
};

/// A PDF: the mazes, and then any answers laid out the same way. Throws an `Error` for a maze that
/// is too fine for a pencil, has no route, or is a level.
void write_worksheet(const Worksheet& sheet, const Sink& sink,
                     const std::function<void(double)>& progress = {});

}  // namespace catmaze
