#include "game/files/reading/picture/tiling.hpp"

#include "game/files/reading/picture/thin_lines.hpp"

namespace catmaze {
namespace {

/// What the middle of one tile looks like.
struct Sample {
    int known = 0;  ///< Pixels that are not paint.
    int painted = 0;
    int dark = 0;
    int levels = 0;
    int shorter_side = 0;

    int strays() const { return std::min(dark, known - dark); }
};

Sample sample(const TwoTone& picture, Band column, Band row) {
    // Looking at more pixels than this along a side would only take time.
    constexpr int most_pixels = 48;
    const int across = column.width() / most_pixels + 1;
    const int down = row.width() / most_pixels + 1;
    Sample seen{.shorter_side = std::min(column.width() / across, row.width() / down)};
    for (int y = row.first; y < row.end; y += down) {
        for (int x = column.first; x < column.end; x += across) {
            if (const int level = picture.level({x, y}); level != TwoTone::paint) {
                seen.known += 1;
                seen.dark += TwoTone::tone_of(level) == Tone::Dark ? 1 : 0;
                seen.levels += level;
            } else {
                seen.painted += 1;
            }
        }
    }
    return seen;
}

bool is_unclear(const Sample& seen, bool crisp) {
    constexpr int room_for_a_letter = 36;
    if (crisp && seen.known < room_for_a_letter) {
        return seen.strays() > 0;
    }
    const double from_half =
        std::abs(seen.levels / static_cast<double>(TwoTone::darkest * seen.known) - 0.5);
    return from_half < (seen.known < room_for_a_letter ? 0.08 : 0.15);
}

/// Sets each tile that lies in no line. Paint is floor.
std::optional<Unclear> read_broad_tiles(const TwoTone& picture, Tone walls, Tiling& tiling) {
    const Lattice& lattice = tiling.lattice;
    for (int y = 0; y < std::ssize(lattice.rows); ++y) {
        const Band row = middle_of(lattice.rows[y], picture.whole().height, picture.crisp());
        for (int x = 0; x < std::ssize(lattice.columns) && !row.is_line; ++x) {
            const Band column =
                middle_of(lattice.columns[x], picture.whole().width, picture.crisp());
            const Sample seen = column.is_line ? Sample{} : sample(picture, column, row);
            if (seen.known <= seen.painted) {
                continue;
            }
            if (is_unclear(seen, picture.crisp())) {
                return Unclear{{column.first, row.first}};
            }
            tiling.smudged += seen.strays() > 1 && 2 * seen.strays() > seen.shorter_side ? 1 : 0;
            if (TwoTone::tone_of(seen.levels / seen.known) == walls) {
                tiling.grid.set({x, y}, Tile::Wall);
            }
        }
    }
    return std::nullopt;
}

void drop_lines(Tiling& tiling) {
    Lattice cells = tiling.lattice;
    std::erase_if(cells.columns, [](Band band) { return band.is_line; });
    std::erase_if(cells.rows, [](Band band) { return band.is_line; });
    const Point first{tiling.lattice.columns[0].is_line ? 1 : 0,
                      tiling.lattice.rows[0].is_line ? 1 : 0};

    Grid grid({static_cast<int>(cells.columns.size()), static_cast<int>(cells.rows.size())},
              Tile::Floor);
    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < grid.size().width; ++x) {
            grid.set({x, y}, tiling.grid.at(first + Point{2 * x, 2 * y}));
        }
    }
    tiling.grid = std::move(grid);
    tiling.lattice = std::move(cells);
}

}  // namespace

std::variant<Tiling, Unclear> tile_picture(const TwoTone& picture, Lattice lattice, Tone walls) {
    const Size size{static_cast<int>(lattice.columns.size()),
                    static_cast<int>(lattice.rows.size())};
    Tiling tiling{Grid(size, Tile::Floor), std::move(lattice)};
    if (const std::optional<Unclear> unclear = read_broad_tiles(picture, walls, tiling)) {
        return *unclear;
    }
    if (std::ranges::none_of(tiling.lattice.rows, &Band::is_line)) {
        return tiling;
    }

    const ThinLines lines(picture, tiling, walls);
    if (lines.are_no_walls()) {
        tiling.had_grid_lines = lines.are_all_drawn();
        drop_lines(tiling);
    } else if (const std::optional<Unclear> unclear = lines.draw_into(tiling.grid)) {
        return *unclear;
    }
    return tiling;
}

}  // namespace catmaze
