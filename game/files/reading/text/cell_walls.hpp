#pragma once

#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

/// A maze that is given as the walls round each cell. Each inner wall is thus given twice, which
/// tells such a file from other numbers.
class CellWalls {
public:
    explicit CellWalls(Size size);

    Size size() const { return size_; }
    void add(Point cell, Direction side) { sides_[index_of(cell)] |= bit_of(side); }

    /// The cells that disagree with the one to their right or below, up to `most` of them.
    std::vector<Point> quarrels(std::size_t most) const;

    /// How many walls are missing from the outside.
    int gaps() const;

    /// A tile for each post, wall and cell. Throws an `Error` if two cells disagree.
    ParsedMaze tiles() const;

    static Point tile_of(Point cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }

private:
    static std::uint8_t bit_of(Direction side) {
        return static_cast<std::uint8_t>(1U << engine::index_of(side));
    }
    std::size_t index_of(Point cell) const {
        return static_cast<std::size_t>(cell.y) * size_.width + cell.x;
    }
    bool has(Point cell, Direction side) const {
        return (sides_[index_of(cell)] & bit_of(side)) != 0;
    }

    Size size_;
    std::vector<std::uint8_t> sides_;
};

/// The order of the bits, from the lowest, in most formats: north, east, south, west.
inline constexpr std::array compass{Direction::Up, Direction::Right, Direction::Down,
                                    Direction::Left};

/// A micromouse starts at the bottom left, and runs to any cell in the centre.
ParsedMaze micromouse_maze(const CellWalls& walls);

/// A `.maz` file has a byte for each cell, by columns from the bottom left. Empty for other bytes.
std::optional<ParsedMaze> read_micromouse_bytes(std::string_view bytes);

}  // namespace catmaze
