#pragma once

#include <string>

#include "game/files/native_format.hpp"
#include "game/maze/maze_code.hpp"

namespace catmaze {

enum class Paper { A4, Letter };

/// With more cells a side than this, the table of g, h and f would not fit beside its maze.
inline constexpr int most_cells_for_a_table = 5;

struct Worksheet {
    MazeCode first;  ///< Each further maze takes the next seed.
    int count = 1;
    int per_page = 1;  ///< 1, 2, 4 or 6; with a table, 1 or 2.
    Paper paper = Paper::A4;
    std::string title;
    std::string language = "en";
    bool solutions = false;
    bool table = false;
};

/// The most cells across and down that a pencil could still get through, at this many a page.
Size most_cells_on_paper(const Worksheet& sheet);

/// A PDF: the mazes, and then any answers laid out the same way.
void write_worksheet(const Worksheet& sheet, const Sink& sink,
                     const std::function<void(double)>& progress = {});

}  // namespace catmaze
