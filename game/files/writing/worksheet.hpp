#pragma once

#include <string>

#include "engine/core/image.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/writing/pack.hpp"
#include "game/rules/run/puzzle.hpp"
#include "game/search/choice/search_choice.hpp"

namespace catmaze {

enum class Paper { A4, Letter };

struct Worksheet {
    std::variant<Pack, NamedMaze> mazes;  ///< New ones, or copies of one.
    int count = 1;
    int per_page = 1;  ///< 1, 2, 4 or 6; with a table, 1 or 2.
    Paper paper = Paper::A4;
    std::string title;
    std::string language = "en";
    bool solutions = false;
    bool table = false;
    SheetStyle style;
    SearchChoice search;  ///< For the table.

    int pages() const { return (count + per_page - 1) / per_page * (solutions || table ? 2 : 1); }
};

/// A PDF: the mazes, and then any answers laid out the same way. Throws an `Error` for a maze that
/// is too fine for a pencil, or has no route.
void write_worksheet(const Worksheet& sheet, const Sink& sink,
                     const std::function<void(double)>& progress = {});

/// In points.
Vec2 page_size(Paper paper);

/// One page of that PDF, counted from 0, at `scale` pixels a point.
engine::Image preview_page(const Worksheet& sheet, int page, double scale);

}  // namespace catmaze
