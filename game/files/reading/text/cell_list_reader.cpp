#include "engine/core/text/text.hpp"
#include "game/files/reading/text/cell_walls.hpp"
#include "game/files/reading/text/lines/stated_numbers.hpp"
#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

/// A line of two numbers for the cell's place, and a 0 or a 1 for each side.
struct CellLine {
    NumberPair place;
    std::array<bool, 4> flags;
};

std::optional<CellLine> cell_line(const SymbolRow& row) {
    const std::vector<int> numbers = numbers_in(row);
    if (numbers.size() != 6 || *std::max_element(numbers.begin() + 2, numbers.end()) > 1) {
        return std::nullopt;
    }
    return CellLine{{numbers[0], numbers[1]},
                    {numbers[2] == 1, numbers[3] == 1, numbers[4] == 1, numbers[5] == 1}};
}

/// The sides in the order of pyamaze's header, `cell,E,W,N,S`. Empty for any other line.
std::vector<Direction> header_sides(std::string header) {
    std::erase_if(header, [](char symbol) { return is_one_of(symbol, separators); });
    if (header.size() != 8 || !header.starts_with("CELL")) {
        return {};
    }
    std::vector<Direction> sides;
    for (const char letter : header.substr(4)) {
        const std::size_t number = std::string_view("NESW").find(letter);
        if (number == std::string_view::npos) {
            return {};
        }
        sides.push_back(compass.at(number));
    }
    return sides;
}

/// pyamaze counts rows and columns from 1 at the top, and its 1 is a way. A micromouse list counts
/// x and y from 0 at the bottom, and its 1 is a wall. Empty unless each cell has exactly one line.
std::optional<CellWalls> walls_of(const std::vector<CellLine>& cells,
                                  std::span<const Direction> sides, bool is_pyamaze) {
    NumberPair last{};
    for (const CellLine& cell : cells) {
        last = {std::max(last[0], cell.place[0]), std::max(last[1], cell.place[1])};
    }
    const Size size = is_pyamaze ? Size{last[1], last[0]} : Size{last[0] + 1, last[1] + 1};
    if (size.area() != std::ssize(cells) || cells.empty()) {
        return std::nullopt;
    }

    CellWalls walls(size);
    Grid listed(size, Tile::Floor);
    for (const auto& [place, flags] : cells) {
        const Point cell = is_pyamaze ? Point{place[1] - 1, place[0] - 1}
                                      : Point{place[0], size.height - 1 - place[1]};
        if (!listed.is_open(cell)) {
            return std::nullopt;
        }
        listed.set(cell, Tile::Wall);
        for (std::size_t side = 0; side < flags.size(); ++side) {
            if (flags.at(side) != is_pyamaze) {
                walls.add(cell, sides[side]);
            }
        }
    }
    return walls;
}

}  // namespace

std::optional<ParsedMaze> read_cell_list(Rows lines) {
    std::vector<CellLine> cells;
    std::vector<Direction> header;
    std::size_t others = 0;
    for (const SymbolRow& row : lines) {
        if (const std::optional<CellLine> cell = cell_line(row)) {
            cells.push_back(*cell);
        } else if (cells.empty() && header.empty()) {
            header = header_sides(row.symbols);
        } else {
            others += count_visible(row.symbols) > 0 ? 1 : 0;
        }
    }

    if (!header.empty()) {
        const std::optional<CellWalls> walls = walls_of(cells, header, true);
        if (!walls) {
            throw engine::Error("error.cell_list");
        }
        ParsedMaze parsed = walls->tiles();
        parsed.starts.push_back(
            {CellWalls::tile_of({walls->size().width - 1, walls->size().height - 1})});
        parsed.goals.push_back({CellWalls::tile_of({0, 0})});
        parsed.guesses.push_back(engine::message("guess.pyamaze"));
        return parsed;
    }

    // A matrix that is six wide has such lines too, but its first two columns do not count up.
    const auto counts_up = [&cells](std::size_t axis) {
        return std::ranges::count_if(
                   cells, [axis](const CellLine& cell) { return cell.place.at(axis) > 1; }) > 1;
    };
    if ((!counts_up(0) && !counts_up(1)) || others > cells.size()) {
        return std::nullopt;
    }
    if (const std::optional<CellWalls> walls = walls_of(cells, compass, false)) {
        return micromouse_maze(*walls);
    }
    if (counts_up(0) && counts_up(1)) {
        throw engine::Error("error.cell_list");
    }
    return std::nullopt;
}

}  // namespace catmaze
