#include "engine/core/text/text.hpp"
#include "game/files/reading/formats/cell_walls.hpp"
#include "game/files/reading/formats/exact_readers.hpp"
#include "game/files/reading/input/symbol_rows.hpp"

namespace catmaze {
namespace {

/// A line of two numbers for the cell's place, and a 0 or a 1 for each side.
struct CellLine {
    Point place;
    unsigned bits = 0;
};

struct CellList {
    std::optional<SideOrder> pyamaze_header;
    std::vector<CellLine> cells;
    std::size_t other_lines = 0;
};

std::optional<CellLine> cell_line(std::string_view symbols) {
    const std::vector<int> numbers = numbers_in(symbols);
    if (numbers.size() != 6 || *std::max_element(numbers.begin() + 2, numbers.end()) > 1) {
        return std::nullopt;
    }
    const int bits = numbers[2] + 2 * numbers[3] + 4 * numbers[4] + 8 * numbers[5];
    return CellLine{{numbers[0], numbers[1]}, static_cast<unsigned>(bits)};
}

/// The sides in the order of pyamaze's header, `cell,E,W,N,S`. Empty for any other line.
std::optional<SideOrder> header_sides(std::string header) {
    constexpr std::string_view letters = "NESW";
    std::erase_if(header, [](char symbol) { return is_one_of(symbol, separators); });
    if (header.size() != 8 || !header.starts_with("CELL") ||
        count_of(header.substr(4), letters) != 4) {
        return std::nullopt;
    }
    SideOrder sides{};
    std::ranges::transform(header.substr(4), sides.begin(),
                           [letters](char letter) { return compass.at(letters.find(letter)); });
    return sides;
}

CellList cell_list_in(std::string_view text) {
    // The rows of other mazes may be vast, and this much shows that one is no cell.
    constexpr std::size_t enough_to_tell = 400;
    CellList list;
    for (const std::string_view line : engine::split_lines(text)) {
        const SymbolRow row = symbol_row(line.substr(0, enough_to_tell), 0, std::nullopt);
        if (const std::optional<CellLine> cell = cell_line(row.symbols)) {
            list.cells.push_back(*cell);
        } else if (list.cells.empty() && !list.pyamaze_header) {
            list.pyamaze_header = header_sides(row.symbols);
        } else if (count_visible(row.symbols) > 0) {
            ++list.other_lines;
        }
    }
    return list;
}

/// pyamaze counts rows and columns from 1 at the top, and its 1 is a way. A micromouse list counts
/// x and y from 0 at the bottom, and its 1 is a wall. Empty unless each cell has exactly one line.
std::optional<CellWalls> walls_of(const CellList& list) {
    const bool is_pyamaze = list.pyamaze_header.has_value();
    Point last;
    for (const CellLine& cell : list.cells) {
        last = {std::max(last.x, cell.place.x), std::max(last.y, cell.place.y)};
    }
    const Size size = is_pyamaze ? Size{last.y, last.x} : Size{last.x + 1, last.y + 1};
    if (size.area() != std::ssize(list.cells) || list.cells.empty()) {
        return std::nullopt;
    }

    CellWalls walls(size);
    Grid listed(size, Tile::Floor);
    for (const auto& [place, bits] : list.cells) {
        const Point cell = is_pyamaze ? Point{place.y - 1, place.x - 1}
                                      : Point{place.x, size.height - 1 - place.y};
        if (!listed.is_open(cell)) {
            return std::nullopt;
        }
        listed.set(cell, Tile::Wall);
        walls.set(cell, is_pyamaze ? ~bits : bits, list.pyamaze_header.value_or(compass));
    }
    return walls;
}

bool is_cell_list(const CellList& list) {
    if (list.pyamaze_header) {
        return true;
    }
    // A matrix that is six wide has such lines too, but its first two columns do not count up.
    const auto counts_up = [&list](int Point::*axis) {
        const auto is_past_one = [axis](const CellLine& cell) { return cell.place.*axis > 1; };
        return std::ranges::count_if(list.cells, is_past_one) > 1;
    };
    const bool across = counts_up(&Point::x);
    const bool up = counts_up(&Point::y);
    return list.other_lines <= list.cells.size() &&
           ((across && up) || ((across || up) && walls_of(list)));
}

}  // namespace

std::optional<ParsedMaze> read_cell_list(MazeInput& input) {
    const CellList list = cell_list_in(input.text());
    if (!is_cell_list(list)) {
        return std::nullopt;
    }
    const std::optional<CellWalls> walls = walls_of(list);
    if (!walls) {
        throw engine::Error("error.cell_list");
    }
    if (!list.pyamaze_header) {
        return micromouse_maze(*walls);
    }
    ParsedMaze parsed = walls->tiles();
    parsed.starts.push_back(
        {CellWalls::tile_of({walls->size().width - 1, walls->size().height - 1})});
    parsed.goals.push_back({CellWalls::tile_of({0, 0})});
    parsed.guesses.push_back(engine::message("guess.pyamaze"));
    return parsed;
}

}  // namespace catmaze
