#include "game/files/reading/picture/fit_check.hpp"

#include "game/files/native/parsed_maze.hpp"

namespace catmaze {
namespace {

/// The larger share, of the rows or of the columns, that repeat the one before. A lattice that is
/// finer than the picture's own has many.
double repetition(const Grid& grid) {
    const Size size = grid.size();
    std::vector<bool> column_differs(size.width);
    std::vector<bool> row_differs(size.height);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            column_differs[x] =
                column_differs[x] || x == 0 || grid.at({x, y}) != grid.at({x - 1, y});
            row_differs[y] = row_differs[y] || y == 0 || grid.at({x, y}) != grid.at({x, y - 1});
        }
    }
    const auto share = [](const std::vector<bool>& differs) {
        return static_cast<double>(std::ranges::count(differs, false)) /
               static_cast<double>(differs.size());
    };
    return std::max(share(column_differs), share(row_differs));
}

bool ends_with_the_area(const Lattice& lattice, engine::Rect area) {
    const auto is_near = [](int edge, int wanted, double period) {
        return std::abs(edge - wanted) <= 1 + period / 5;
    };
    return is_near(lattice.columns.front().first, area.x, lattice.period.x) &&
           is_near(lattice.columns.back().end, area.right(), lattice.period.x) &&
           is_near(lattice.rows.front().first, area.y, lattice.period.y) &&
           is_near(lattice.rows.back().end, area.bottom(), lattice.period.y);
}

/// How many changes of tone the tiles would make, if they were drawn back over the picture.
double changes_when_drawn(const Tiling& tiling) {
    const Grid& grid = tiling.grid;
    const auto at = [&grid](Point tile) {
        return grid.contains(tile) ? grid.at(tile) : Tile::Floor;
    };
    double changes = 0;
    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < grid.size().width; ++x) {
            changes += at({x, y}) != at({x - 1, y}) ? tiling.lattice.rows[y].width() : 0;
            changes += at({x, y}) != at({x, y - 1}) ? tiling.lattice.columns[x].width() : 0;
        }
    }
    return changes;
}

}  // namespace

bool is_convincing(const Tiling& tiling, engine::Rect area, const Texture& texture,
                   bool may_be_open) {
    const Lattice& lattice = tiling.lattice;
    const std::int64_t tiles = tiling.grid.size().area();
    const std::int64_t open = tiling.grid.open_count();
    const bool too_smudged =
        tiling.smudged > std::max<std::int64_t>(2, tiles / 200) && lattice.strength < 0.8;
    const int shorter_side = std::min(tiling.grid.size().width, tiling.grid.size().height);
    if (shorter_side < 2 || open == 0 || (open == tiles && !tiling.had_grid_lines) || too_smudged ||
        (lattice.has_coarser_rival && repetition(tiling.grid) > 0.3)) {
        return false;
    }
    if (!tiling.had_grid_lines && 2 * changes_when_drawn(tiling) < texture.total()) {
        return false;
    }
    if (has_outer_wall(tiling.grid)) {
        return shorter_side > (lattice.alternating ? 3 : 2);
    }
    if (tiling.had_grid_lines) {
        return ends_with_the_area(lattice, area);
    }

    const bool has_thin_walls = std::ranges::any_of(lattice.rows, &Band::is_line);
    const bool has_equal_tiles = std::abs(lattice.rows[0].width() - lattice.rows[1].width()) <= 2;
    const bool fits = has_thin_walls ? std::min(lattice.rows.size(), lattice.columns.size()) >= 7
                                     : has_equal_tiles;
    return fits && may_be_open && tiling.smudged <= 2 && ends_with_the_area(lattice, area);
}

}  // namespace catmaze
