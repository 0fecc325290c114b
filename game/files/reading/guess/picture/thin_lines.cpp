#include "game/files/reading/guess/picture/thin_lines.hpp"

#include <map>

namespace catmaze {

Band middle_of(Band band, int length, bool crisp) {
    const int margin =
        std::max(band.width() / weights::tile_edge_parts, !crisp && band.width() > 2 ? 1 : 0);
    return {std::max(band.first + margin, 0), std::min(band.end - margin, length), band.is_line};
}

ThinLines::ThinLines(const TwoTone& picture, const Tiling& tiling, Tone walls)
    : picture_(picture), lattice_(tiling.lattice), lines_are_walls_(walls == lattice_.line_tone) {
    const Grid& grid = tiling.grid;
    // A line can be seen only between two tiles of the other tone.
    const auto is_cell = [&](Point tile) {
        return grid.contains(tile) && grid.is_open(tile) == lines_are_walls_;
    };
    for (const Point tile : points_in(grid.size())) {
        const Point side = is_upright(tile) ? Point{1, 0} : Point{0, 1};
        if (is_upright(tile) != lattice_.rows[tile.y].is_line) {
            segments_.push_back(
                {tile, measure(tile), is_cell(tile - side) && is_cell(tile + side)});
        } else if (!is_upright(tile) && !is_cell(tile)) {
            ++filled_cells_;
        }
    }

    ranges_ = {range_of(false), range_of(true)};
    count_missing();
}

void ThinLines::count_missing() {
    struct Tally {
        int drawn = 0;
        int missing = 0;
    };
    std::map<std::pair<bool, int>, Tally> lines;
    for (const Segment& segment : segments_) {
        if (segment.between_cells && segment.ink) {
            const bool upright = is_upright(segment.tile);
            Tally& tally = lines[{upright, upright ? segment.tile.x : segment.tile.y}];
            ++(drawn_share(segment) < weights::surely_drawn ? tally.missing : tally.drawn);
        }
    }
    for (const auto& [line, tally] : lines) {
        between_cells_ += tally.drawn + tally.missing;
        missing_ += tally.missing;
        broken_ += tally.drawn > 0 || filled_cells_ == 0 ? tally.missing : 0;
    }
}

/// The most ink in `count` pixels across a line. Empty if paint covers it.
std::optional<int> ThinLines::ink_across(Point first, Point step, int count) const {
    int most = 0;
    int painted = 0;
    Point pixel = first;
    for (int gone = 0; gone < count; ++gone, pixel = pixel + step) {
        const int level = picture_.level(pixel);
        painted += level == TwoTone::paint ? 1 : 0;
        most = std::max(most, level == TwoTone::paint ? 0 : ink_of(level));
    }
    const std::array flanks{first - step, pixel};
    const auto is_painted = [this](Point flank) {
        return picture_.whole().contains(flank) && picture_.level(flank) == TwoTone::paint;
    };
    if (picture_.crisp() || (painted == 0 && std::ranges::none_of(flanks, is_painted))) {
        return painted < count ? std::optional{most} : std::nullopt;
    }

    // Blur and JPEG mix paint with what is beside it, but a wall still stands out from both sides.
    int beside = 0;
    for (const Point flank : flanks) {
        beside = std::max(beside,
                          picture_.whole().contains(flank) ? ink_of(picture_.darkness(flank)) : 0);
    }
    int peak = beside;
    for (; first != pixel; first = first + step) {
        peak = std::max(peak, ink_of(picture_.darkness(first)));
    }
    const int room = std::max(TwoTone::darkest - beside, TwoTone::darkest / 2);
    const int standing_out = (peak - beside) * TwoTone::darkest / room;
    const bool is_crossed = std::ranges::all_of(flanks, is_painted) &&
                            most < weights::wall_under_paint * TwoTone::darkest;
    return is_crossed ? standing_out : std::max(standing_out, most);
}

/// A post that stands alone is faint, for blur spreads it both ways.
bool ThinLines::has_a_post(Point post) const {
    const engine::Rect place{pixel_of(post).x, pixel_of(post).y, lattice_.columns[post.x].width(),
                             lattice_.rows[post.y].width()};
    const engine::Rect area = place.grown(1).overlap(picture_.whole());
    const Range range = ranges_.front();
    for (const Point pixel : points_in(area)) {
        const int level = picture_.level(pixel);
        if (level != TwoTone::paint && range.share(ink_of(level)) > weights::faintest_post) {
            return true;
        }
    }
    return false;
}

/// The mean, along the segment, of the most ink across it.
std::optional<int> ThinLines::measure(Point tile) const {
    const bool upright = is_upright(tile);
    const Size size = picture_.whole().size();
    const Band along = middle_of(upright ? lattice_.rows[tile.y] : lattice_.columns[tile.x],
                                 upright ? size.height : size.width, false);
    const Band line = upright ? lattice_.columns[tile.x] : lattice_.rows[tile.y];
    // Where there is room, a pixel to each side finds a line that is drawn a little out of place.
    const int reach =
        (upright ? lattice_.period.x : lattice_.period.y) - line.width() >= weights::room_to_stray
            ? 1
            : 0;
    const int first = std::max(line.first - reach, 0);
    const int end = std::min(line.end + reach, upright ? size.width : size.height);
    if (first >= end || line.end <= 0 || line.first >= (upright ? size.width : size.height)) {
        return TwoTone::darkest;  // An outer wall has been cut off the picture.
    }

    int sum = 0;
    int known = 0;
    int bare = 0;
    int looked_at = 0;
    for (int at = along.first; at < along.end; at += along.width() / 16 + 1, ++looked_at) {
        const std::optional<int> ink = upright ? ink_across({first, at}, {1, 0}, end - first)
                                               : ink_across({at, first}, {0, 1}, end - first);
        sum += ink.value_or(0);
        known += ink ? 1 : 0;
        bare += ink == 0 ? 1 : 0;
    }
    // Where a route meets a mark, two paints can blur into the grey of a wall.
    sum = picture_.has_paint() && 2 * bare > known ? 0 : sum;
    return known > weights::least_unpainted * looked_at ? std::optional{sum / known} : std::nullopt;
}

/// A post is too small to trust, so it goes with the segments that meet at it.
Tile ThinLines::post_at(Point post, const Grid& grid) const {
    const unsigned open_sides = grid.exits(post).size();
    const bool is_open = lines_are_walls_ ? open_sides == 4 && !has_a_post(post) : open_sides > 0;
    return is_open ? Tile::Floor : Tile::Wall;
}

ThinLines::Range ThinLines::range_of(bool upright) const {
    std::vector<int> inks;
    for (const Segment& segment : segments_) {
        if (segment.between_cells && segment.ink && is_upright(segment.tile) == upright) {
            inks.push_back(*segment.ink);
        }
    }
    std::ranges::sort(inks);
    constexpr int least_contrast = TwoTone::darkest / weights::contrast_parts;
    const std::size_t outliers = inks.size() / weights::outlier_parts;
    if (inks.empty() || inks[inks.size() - 1 - outliers] - inks[outliers] < least_contrast) {
        return {};
    }
    const Range range{inks[outliers], inks[inks.size() - 1 - outliers]};
    // If even the faintest has much ink, they are all drawn and differ only by chance.
    return share_of(range.bare, range.drawn) > weights::darkest_bare ? Range{0, range.drawn}
                                                                     : range;
}

double ThinLines::drawn_share(const Segment& segment) const {
    const Range range = ranges_.at(is_upright(segment.tile) ? 1 : 0);
    return segment.ink ? range.share(*segment.ink) : 0;
}

bool ThinLines::are_no_walls() const {
    return are_all_drawn() || (filled_cells_ > 0 && missing_ == between_cells_);
}

/// Shrinking without smoothing drops whole lines that are under a pixel wide.
std::optional<UnclearPixel> ThinLines::find_lost_line(const Grid& grid, bool upright) const {
    const std::vector<Band>& lines = upright ? lattice_.columns : lattice_.rows;
    const double period = upright ? lattice_.period.x : lattice_.period.y;
    const int length = upright ? grid.size().height : grid.size().width;
    const auto tile_at = [upright](int line, int along) {
        return upright ? Point{line, along} : Point{along, line};
    };

    // By chance, a short line of a real maze may have no wall either.
    const bool may_be_lost = lattice_.line_width < weights::losable_width &&
                             std::abs(period - std::round(period)) > weights::whole_period &&
                             (picture_.crisp() || length > weights::short_line);
    for (int line = 0; may_be_lost && line < std::ssize(lines); ++line) {
        bool has_wall = !lines[line].is_line;
        for (int along = 1; along < length; along += 2) {
            has_wall = has_wall || !grid.is_open(tile_at(line, along));
        }
        if (!has_wall) {
            return UnclearPixel{pixel_of(tile_at(line, 0))};
        }
    }
    return std::nullopt;
}

std::optional<UnclearPixel> ThinLines::draw_into(Grid& grid) const {
    Grid painted(grid.size(), Tile::Wall);
    for (const Segment& segment : segments_) {
        const double share = drawn_share(segment);
        if (share > weights::surely_bare && share < weights::surely_drawn) {
            return UnclearPixel{pixel_of(segment.tile)};
        }
        grid.set(segment.tile,
                 (share >= weights::surely_drawn) == lines_are_walls_ ? Tile::Wall : Tile::Floor);
        painted.set(segment.tile, segment.ink ? Tile::Wall : Tile::Floor);
    }

    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < grid.size().width && lattice_.rows[y].is_line; ++x) {
            const Point post{x, y};
            if (!is_upright(post)) {
                continue;
            }
            if (painted.exits(post).size() == 4) {
                return UnclearPixel{pixel_of(post)};  // Paint may be hiding walls.
            }
            grid.set(post, post_at(post, grid));
        }
    }
    const std::optional<UnclearPixel> lost = find_lost_line(grid, true);
    return lost ? lost : find_lost_line(grid, false);
}

}  // namespace catmaze
