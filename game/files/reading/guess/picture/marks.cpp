#include "game/files/reading/guess/picture/marks.hpp"

#include "game/files/reading/guess/flood_fill.hpp"
#include "game/files/reading/guess/picture/areas.hpp"

namespace catmaze {
namespace {

using engine::Rect;
using engine::Vec2;

/// Connected paint of one hue.
struct Spot {
    Rect box;
    double pixels = 0;
    Shade strongest;  ///< Its most tinted pixel, which blur has changed least.

    Vec2 centre() const { return {box.x + box.width / 2.0, box.y + box.height / 2.0}; }
};

bool have_one_hue(Shade one, Shade other) {
    return one.blue * other.blue + one.red * other.red >=
           weights::same_hue * one.tint() * other.tint();
}

class SpotFinder {
public:
    SpotFinder(const TwoTone& picture, Rect area)
        : picture_(picture), area_(area), seen_(area.size().count()) {
        // The middles of broad spots go first. A blurred fringe could join two hues into one.
        for (const bool only_middles : {true, false}) {
            for (const Point pixel : points_in(area)) {
                if (is_new_paint(pixel) && (!only_middles || is_a_middle(pixel))) {
                    spots.push_back(spread_from(pixel));
                }
            }
        }
    }

    std::vector<Spot> spots;

private:
    Shade shade_at(Point pixel) const { return Shade::of(picture_.image()[pixel]); }
    std::size_t index_of(Point pixel) const {
        return static_cast<std::size_t>(pixel.y - area_.y) * area_.width + pixel.x - area_.x;
    }
    bool is_new_paint(Point pixel) const {
        return area_.contains(pixel) && picture_.level(pixel) == TwoTone::paint &&
               !seen_[index_of(pixel)];
    }

    bool is_a_middle(Point pixel) const {
        return std::ranges::all_of(all_directions, [&](Direction side) {
            return is_new_paint(pixel + side) &&
                   (shade_at(pixel + side) - shade_at(pixel)).length() < weights::flat_paint;
        });
    }

    Spot spread_from(Point first) {
        const Shade hue = shade_at(first);
        const auto claim = [&](Point pixel) {
            const bool belongs = is_new_paint(pixel) && have_one_hue(shade_at(pixel), hue);
            if (belongs) {
                seen_[index_of(pixel)] = true;
            }
            return belongs;
        };
        Spot spot{{first.x, first.y, 1, 1}, 0, hue};
        flood_fill(first, claim, [&](Point pixel) {
            spot.box = joined(spot.box, {pixel.x, pixel.y, 1, 1});
            spot.pixels += 1;
            spot.strongest = std::ranges::max(spot.strongest, shade_at(pixel), {}, &Shade::tint);
        });
        return spot;
    }

    const TwoTone& picture_;
    Rect area_;
    std::vector<bool> seen_;
};

/// The band that a mark is in. It is in a line only if that is an outer wall, and it sits on it.
int band_at(const std::vector<Band>& bands, double position, double period) {
    const auto distance = [&](const Band& band) {
        const bool is_outer = &band == &bands.front() || &band == &bands.back();
        const double from_middle = std::abs(band.middle() - position);
        if (band.is_line) {
            return is_outer && from_middle < period / weights::tile_edge_parts ? 0 : period;
        }
        return std::max(0.0, from_middle - band.width() / 2.0) + 0.01;
    };
    return static_cast<int>(std::ranges::min_element(bands, {}, distance) - bands.begin());
}

}  // namespace

PaintedMarks find_painted_marks(const TwoTone& picture, Rect area, const Lattice& lattice) {
    if (!picture.has_paint()) {
        return {};
    }
    const bool has_cells = lattice.period != Vec2{1, 1};
    const Vec2 cell = has_cells ? lattice.period
                                : Vec2{area.width / weights::cells_a_side + 1,
                                       area.height / weights::cells_a_side + 1};
    const auto is_compact = [cell](const Spot& spot) {
        const Vec2 cells{spot.box.width / cell.x, spot.box.height / cell.y};
        return std::max(cells.x, cells.y) <
                   std::min(weights::longest_mark,
                            weights::mark_stretch * std::min(cells.x, cells.y)) &&
               share_of(spot.pixels, spot.box.size().area()) > weights::mark_fill;
    };

    // A mark in a gap of the outer wall lies half outside.
    const int reach = engine::round_to_int(std::min(cell.x, cell.y) / 2);
    std::vector<Spot> spots = SpotFinder(picture, area.grown(reach).overlap(picture.whole())).spots;
    double largest = 0;
    for (const Spot& spot : spots) {
        largest = std::max(largest, is_compact(spot) ? spot.pixels : 0);
    }
    // Blur and JPEG leave specks round what is painted.
    const double least =
        std::max(weights::speck * largest,
                 picture.crisp() || !has_cells ? 0 : cell.x * cell.y / weights::speck_parts);
    std::erase_if(spots, [&](const Spot& spot) {
        return spot.pixels < least || !area.grown(reach / 2).contains(spot.box.centre());
    });

    PaintedMarks painted;
    constexpr std::size_t most_spots = 2000;
    for (const Spot& spot : std::span(spots).first(spots.size() > most_spots ? 0 : spots.size())) {
        const auto is_alike = [&spot](const Spot& other) {
            return (other.strongest - spot.strongest).length() < weights::same_paint;
        };
        if (is_compact(spot) &&
            (spots.size() == 2 || std::ranges::count_if(spots, is_alike) == 1)) {
            painted.marks.push_back({band_at(lattice.columns, spot.centre().x, cell.x),
                                     band_at(lattice.rows, spot.centre().y, cell.y)});
        }
    }
    painted.has_more = painted.marks.size() < spots.size();
    std::ranges::sort(painted.marks, {}, [](Point tile) { return std::pair{tile.y, tile.x}; });
    return painted;
}

}  // namespace catmaze
