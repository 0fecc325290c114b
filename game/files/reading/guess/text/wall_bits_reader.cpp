#include "engine/core/text/text.hpp"
#include "game/files/reading/formats/cell_walls.hpp"
#include "game/files/reading/guess/text/lines/stated_numbers.hpp"
#include "game/files/reading/guess/text/text_readers.hpp"
#include "game/files/reading/input/fields.hpp"

namespace catmaze {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEF";

using Values = std::vector<std::uint8_t>;

/// A line of hex digits, or of separated numbers up to 15. Empty for any other line.
Values values_in(const SymbolRow& row) {
    if (row.symbols.find_first_not_of("0123456789ABCDEF \t,;") != std::string::npos) {
        return {};
    }
    const Fields words = words_between(row.symbols, ",;");
    Values values;
    for (const std::string_view word : words) {
        const std::optional<std::uint8_t> number = engine::parse_number<std::uint8_t>(word);
        if (words.size() == 1 || word.size() == 1) {
            for (const char digit : word) {
                values.push_back(static_cast<std::uint8_t>(hex_digits.find(digit)));
            }
        } else if (number && *number < hex_digits.size()) {
            values.push_back(*number);
        } else {
            return {};
        }
    }
    return values;
}

struct Table {
    Body body;
    std::vector<Values> rows;
};

/// The largest run of such lines, all about equally long, that has digits which no tile has.
Table find_table(Rows lines) {
    Table largest;
    Table run;
    for (std::size_t line = 0; line <= lines.size(); ++line) {
        // A matrix of tiles may be vast, and its first row shows that it is one.
        const bool may_begin = line < lines.size() && count_of(lines[line].symbols, "456789CD") > 0;
        const bool may_go_on = line < lines.size() && !run.rows.empty();
        Values values = may_begin || may_go_on ? values_in(lines[line]) : Values{};
        const auto width = run.rows.empty() ? std::ssize(values) : std::ssize(run.rows.front());
        const bool is_a_place = width > 2 && std::ssize(values) <= 2;
        if (values.empty() || is_a_place ||
            std::abs(std::ssize(values) - width) > 1 + width / weights::ragged_row_parts) {
            if (run.rows.size() > largest.rows.size()) {
                largest = std::move(run);
            }
            run = {};
        }
        if (values.size() > 2 || (values.size() == 2 && count_of(lines[line].symbols, " ,") == 0)) {
            run.body = {run.rows.empty() ? line : run.body.first, line + 1};
            run.rows.push_back(std::move(values));
        }
    }
    return largest;
}

/// `sides` is the order of the bits. A bit that is set may mean a wall, or a way.
CellWalls walls_of(const Table& table, const SideOrder& sides, bool set_is_wall) {
    CellWalls walls(
        {static_cast<int>(table.rows.front().size()), static_cast<int>(table.rows.size())});
    for (const Point cell : points_in(walls.size())) {
        const unsigned bits = table.rows[cell.y][cell.x];
        walls.set(cell, set_is_wall ? bits : ~bits, sides);
    }
    return walls;
}

/// A-Maze-ing's order if that nearly fits, or else any order in which all the cells agree.
std::optional<CellWalls> fitting_walls(const Table& table) {
    CellWalls usual = walls_of(table, compass, true);
    const std::size_t few = weights::wrong_cells + usual.size().count() / weights::wrong_cell_parts;
    if (usual.is_a_maze(few)) {
        return usual;
    }
    constexpr std::int64_t most_cells_to_try = 1 << 16;
    SideOrder sides = all_directions;
    do {
        for (const bool set_is_wall : {true, false}) {
            CellWalls walls = walls_of(table, sides, set_is_wall);
            if (walls.is_a_maze(1)) {
                return walls;
            }
        }
    } while (usual.size().area() <= most_cells_to_try &&
             std::ranges::next_permutation(sides).found);
    return std::nullopt;
}

/// The ends are cells, as x and y.
void mark_ends(ParsedMaze& parsed, const StatedEnds& ends) {
    const Point start = CellWalls::tile_of({ends.start[0], ends.start[1]});
    const Point goal = CellWalls::tile_of({ends.goal[0], ends.goal[1]});
    if (parsed.grid().is_open(start) && parsed.grid().is_open(goal)) {
        parsed.starts.push_back({start, ends.line});
        parsed.goals.push_back({goal, ends.line});
    } else {
        parsed.unknown_ends = engine::message("error.stated_ends", ends.line);
    }
}

/// Empty if the numbers are not the bits of walls.
std::optional<ParsedMaze> read_table(const Table& table, Rows lines) {
    for (std::size_t y = 1; y < table.rows.size(); ++y) {
        if (table.rows[y].size() != table.rows.front().size()) {
            throw engine::Error("error.row_length", lines[y].line, table.rows[y].size(),
                                table.rows.front().size());
        }
    }
    const std::optional<CellWalls> walls = fitting_walls(table);
    return walls ? std::optional{walls->tiles()} : std::nullopt;
}

}  // namespace

void offer_wall_bits(const Page& page, Judge& judge) {
    const Table table = find_table(page.lines());
    if (table.rows.size() < 2) {
        return;
    }
    const StatedNumbers stated = numbers_round(page, table.body);
    Reading reading{.lines_used = stated.ends_lines};
    reading.attempt([&] { return read_table(table, page.rows(table.body)); });
    if (reading.maze && stated.ends) {
        mark_ends(*reading.maze, *stated.ends);
    }
    if (reading.maze || reading.fault) {
        page.submit(table.body, std::move(reading), judge);
    }
}

}  // namespace catmaze
