#include "game/files/reading/picture/area_reading.hpp"

#include "game/files/reading/picture/marks.hpp"
#include "game/maze/solvers/solver.hpp"

namespace catmaze {
namespace {

using engine::message;

// What each weakness of a reading costs.
constexpr double no_outer_wall = 5;
constexpr double only_grid_lines_round_it = 2;
constexpr double blank_edge_left_out = 1.5;
constexpr double walled_with_no_ends = 3;
constexpr double broken_wall = 3.5;
constexpr double margin_as_wall = 5;
constexpr double marks_not_joined = 4;
constexpr double too_few_tiles = 6;
constexpr double light_with_no_wall = 1.5;
constexpr double marks_off_the_cells = 3;
constexpr double unreadable = 7;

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

/// A blank margin that has been taken for wall makes the outer wall several tiles thick.
bool has_a_double_wall(const Grid& grid) {
    const Size size = grid.size();
    const auto is_solid = [&grid](engine::Rect line) {
        return std::ranges::none_of(perimeter(line),
                                    [&grid](Point tile) { return grid.is_open(tile); });
    };
    return is_solid({0, 0, size.width, 2}) || is_solid({0, size.height - 2, size.width, 2}) ||
           is_solid({0, 0, 2, size.height}) || is_solid({size.width - 2, 0, 2, size.height});
}

/// Every picture fits some lattice. These are the signs that it has done so by chance.
bool is_convincing(const Tiling& tiling, const Area& area, const Texture& texture) {
    const Lattice& lattice = tiling.lattice;
    const std::int64_t tiles = tiling.grid.size().area();
    const std::int64_t open = tiling.grid.open_tiles();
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
        return ends_with_the_area(lattice, area.rect);
    }

    const bool has_thin_walls = std::ranges::any_of(lattice.rows, &Band::is_line);
    const bool has_equal_tiles = std::abs(lattice.rows[0].width() - lattice.rows[1].width()) <= 2;
    const bool fits = has_thin_walls ? std::min(lattice.rows.size(), lattice.columns.size()) >= 7
                                     : has_equal_tiles;
    return fits && !area.needs_outer_wall && !area.needs_wall_or_lines && tiling.smudged <= 2 &&
           ends_with_the_area(lattice, area.rect);
}

void mark_ends(ParsedMaze& parsed, const Painting& painting) {
    const std::vector<Point>& marks = painting.marks;
    const auto gaps = gaps_in_border(parsed.grid);
    if (marks.size() == 2 && marks[0] != marks[1]) {
        parsed.starts.push_back({marks[0]});
        parsed.goals.push_back({marks[1]});
        parsed.grid.set(marks[0], Tile::Floor);
        parsed.grid.set(marks[1], Tile::Floor);
        parsed.guesses.push_back(
            message("guess.marks", marks[0].x, marks[0].y, marks[1].x, marks[1].y));
    } else if (marks.size() == 1 && gaps && gaps->size() == 1 &&
               engine::manhattan(gaps->front(), marks[0]) > 1) {
        parsed.goals.push_back({marks[0]});
        parsed.grid.set(marks[0], Tile::Floor);
        parsed.guesses.push_back(
            message("guess.mark", message("word.goal"), marks[0].x, marks[0].y));
    } else if (marks.size() == 1 && gaps && gaps->size() == 2 &&
               std::min(engine::manhattan(gaps->front(), marks[0]),
                        engine::manhattan(gaps->back(), marks[0])) > 1) {
        parsed.unknown_ends = message("error.lone_mark", marks[0].x, marks[0].y);
    }
    if (painting.has_more || (parsed.goals.empty() && !marks.empty())) {
        parsed.guesses.push_back(message("guess.paint"));
    }
}

/// In a maze of posts and cells that has been turned inside out, the marks stand on posts.
bool are_on_posts(const Painting& painting, const Grid& grid) {
    const auto is_on_a_post = [&grid](Point mark) {
        return mark.x % 2 == 0 && mark.y % 2 == 0 && grid.size().width % 2 == 1;
    };
    return !painting.marks.empty() && std::ranges::all_of(painting.marks, is_on_a_post);
}

bool has_no_route(const ParsedMaze& parsed) {
    const MazeFile file = settle_ends(parsed);
    return file.start && file.goal &&
           !solve(default_solver(), file.grid, {*file.start, *file.goal}).route;
}

void offer_tiling(Tiling tiling, const Area& area, double doubt, Judge& judge) {
    const TwoTone& picture = area.picture;
    const Painting painting = find_painting(picture, area.rect, tiling.lattice);
    const bool is_dark = area.walls == Tone::Dark;
    const Size size = tiling.grid.size();
    const bool walled = has_outer_wall(tiling.grid);
    const Lattice& lattice = tiling.lattice;
    const bool is_cut_off = lattice.columns.front().end <= 0 || lattice.rows.front().end <= 0 ||
                            lattice.columns.back().first >= picture.whole().width ||
                            lattice.rows.back().first >= picture.whole().height;

    ParsedMaze parsed{std::move(tiling.grid)};
    parsed.guesses.push_back(
        message(is_dark ? "guess.dark_walls" : "guess.light_walls", size.width, size.height));
    parsed.tiles_are_pixels = size == area.rect.size();
    if (parsed.tiles_are_pixels) {
        parsed.guesses.push_back(message("guess.pixels"));
    }
    // The corners may lie outside a maze that has a margin, and a smudge may be a lettered mark.
    parsed.corners_may_be_ends = (tiling.had_grid_lines || !has_margin(picture, area.rect)) &&
                                 tiling.smudged == 0 && painting.marks.empty() &&
                                 !painting.has_more;
    mark_ends(parsed, painting);

    // A few tiles can be made of almost anything.
    constexpr double enough_tiles = 48;
    doubt += too_few_tiles * std::max(0.0, 1 - static_cast<double>(size.area()) / enough_tiles);
    if (walled) {
        const auto gaps = gaps_in_border(parsed.grid);
        const bool has_ends = !parsed.goals.empty() || (gaps && gaps->size() == 2);
        doubt += has_ends ? 0 : walled_with_no_ends;
        doubt += gaps && gaps->size() <= 2 && !is_cut_off ? 0 : broken_wall;
        doubt += has_a_double_wall(parsed.grid) ? margin_as_wall : 0;
        doubt += !parsed.goals.empty() && has_no_route(parsed) ? marks_not_joined : 0;
        doubt +=
            parsed.starts.empty() || !are_on_posts(painting, parsed.grid) ? 0 : marks_off_the_cells;
    } else if (tiling.had_grid_lines) {
        doubt += only_grid_lines_round_it + std::min(tiling.smudged, 2);
    } else {
        const bool may_go_on = area.rect != picture.whole() && !has_margin(picture, area.rect);
        doubt += no_outer_wall + (may_go_on ? blank_edge_left_out : 0);
    }
    doubt += walled || is_dark ? 0 : light_with_no_wall;
    const engine::Message summary =
        message("reading.area", size.width, size.height, area.rect.x, area.rect.y);
    judge.offer({std::move(parsed), doubt, summary, is_dark ? "dark" : "light"});
}

}  // namespace

bool has_margin(const TwoTone& picture, engine::Rect drawn) {
    return picture.whole().grown(-1).overlap(drawn) == drawn;
}

void offer_area(const Area& area, const Texture& texture, double doubt, Judge& judge) {
    LatticeSearch search = find_lattices(texture, area.walls);
    std::optional<Tiling> best;
    std::optional<Unclear> first_unclear;
    for (Lattice& lattice : search.lattices) {
        auto result = tile_picture(area.picture, std::move(lattice), area.walls);
        auto* const tiling = std::get_if<Tiling>(&result);
        if (tiling == nullptr) {
            first_unclear = first_unclear.value_or(std::get<Unclear>(result));
        } else if ((!best || tiling->smudged == 0) && is_convincing(*tiling, area, texture)) {
            best = std::move(*tiling);
        }
        if (best && best->smudged == 0) {
            break;
        }
    }

    if (best) {
        offer_tiling(std::move(*best), area, doubt, judge);
    } else if (search.shows_grid && first_unclear) {
        const Point pixel = first_unclear->pixel;
        judge.object(message("error.picture_unclear", std::max(pixel.x, 0), std::max(pixel.y, 0)),
                     doubt + unreadable);
    } else if (search.shows_grid) {
        judge.object(message("error.picture_no_maze"), doubt + unreadable);
    }
}

void offer_pixels(const Area& area, double doubt, Judge& judge) {
    Tiling tiling{Grid(area.rect.size(), Tile::Floor), Lattice::of_pixels(area.rect)};
    for (int y = 0; y < area.rect.height; ++y) {
        for (int x = 0; x < area.rect.width; ++x) {
            if (area.picture.is(area.walls, area.rect.corner() + Point{x, y})) {
                tiling.grid.set({x, y}, Tile::Wall);
            }
        }
    }
    if (tiling.grid.open_tiles() > 0 && (!area.needs_outer_wall || has_outer_wall(tiling.grid))) {
        offer_tiling(std::move(tiling), area, doubt, judge);
    }
}

}  // namespace catmaze
