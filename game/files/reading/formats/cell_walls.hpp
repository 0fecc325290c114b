#pragma once

#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

/// Which side each of a cell's four bits stands for, from the lowest.
using SideOrder = std::array<Direction, 4>;

/// That of most formats: north, east, south, west.
inline constexpr SideOrder compass{Direction::Up, Direction::Right, Direction::Down,
                                   Direction::Left};

/// A maze that is given as the walls round each cell. Each inner wall is thus given twice, which
/// tells such a file from other numbers.
class CellWalls {
public:
    explicit CellWalls(Size size);

    Size size() const { return size_; }

    /// Each bit that is set is a wall.
    void set(Point cell, unsigned bits, const SideOrder& order);

    /// Whether the outer wall has at most a way in and a way out, and fewer than `faults` cells
    /// disagree with a neighbour.
    bool is_a_maze(std::size_t faults) const {
        return gaps() <= 2 && disagreements(faults).size() < faults;
    }

    /// A tile for each post, wall and cell. Throws an `Error` if two cells disagree.
    ParsedMaze tiles() const;

    static Point tile_of(Point cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }

private:
    /// The cells that disagree with the one to their right or below, up to `most` of them.
    std::vector<Point> disagreements(std::size_t most) const;
    int gaps() const;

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

/// A micromouse starts at the bottom left, and runs to any cell in the centre.
ParsedMaze micromouse_maze(const CellWalls& walls);

}  // namespace catmaze
