#include "game/files/reading/picture/marks.hpp"

namespace catmaze {
namespace {

using engine::Rect;
using engine::Vec2;

/// Connected paint of one hue.
struct Blot {
    Point least;
    Point most;
    double pixels = 0;
    Shade strongest;  ///< Its most tinted pixel, which blur has changed least.

    Size size() const { return {most.x - least.x + 1, most.y - least.y + 1}; }
    Vec2 centre() const { return (to_vec2(least) + to_vec2(most)) * 0.5 + Vec2{0.5, 0.5}; }
};

bool have_one_hue(Shade one, Shade other) {
    return one.blue * other.blue + one.red * other.red >= 0.9 * one.tint() * other.tint();
}

class BlotFinder {
public:
    BlotFinder(const TwoTone& picture, Rect area)
        : picture_(picture), area_(area), seen_(area.size().count()) {
        // The middles of broad blots go first. A blurred fringe could join two hues into one.
        for (const bool only_middles : {true, false}) {
            for (int y = area.y; y < area.bottom(); ++y) {
                for (int x = area.x; x < area.right(); ++x) {
                    if (is_new_paint({x, y}) && (!only_middles || is_a_middle({x, y}))) {
                        blots.push_back(spread_from({x, y}));
                    }
                }
            }
        }
    }

    std::vector<Blot> blots;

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
                   (shade_at(pixel + side) - shade_at(pixel)).length() < 30;
        });
    }

    Blot spread_from(Point first) {
        const Shade hue = shade_at(first);
        Blot blot{first, first, 0, hue};
        seen_[index_of(first)] = true;
        for (std::vector<Point> due{first}; !due.empty(); blot.pixels += 1) {
            const Point pixel = due.back();
            due.pop_back();
            blot.least = {std::min(blot.least.x, pixel.x), std::min(blot.least.y, pixel.y)};
            blot.most = {std::max(blot.most.x, pixel.x), std::max(blot.most.y, pixel.y)};
            if (const Shade shade = shade_at(pixel); shade.tint() > blot.strongest.tint()) {
                blot.strongest = shade;
            }
            for (const Direction side : all_directions) {
                if (is_new_paint(pixel + side) && have_one_hue(shade_at(pixel + side), hue)) {
                    seen_[index_of(pixel + side)] = true;
                    due.push_back(pixel + side);
                }
            }
        }
        return blot;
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
            return is_outer && from_middle < period / 5 ? 0 : period;
        }
        return std::max(0.0, from_middle - band.width() / 2.0) + 0.01;
    };
    return static_cast<int>(std::ranges::min_element(bands, {}, distance) - bands.begin());
}

}  // namespace

Painting find_painting(const TwoTone& picture, Rect area, const Lattice& lattice) {
    if (!picture.has_paint()) {
        return {};
    }
    const bool has_cells = lattice.period != Vec2{1, 1};
    const Vec2 cell =
        has_cells ? lattice.period : Vec2{area.width / 16.0 + 1, area.height / 16.0 + 1};
    const auto is_compact = [cell](const Blot& blot) {
        const Vec2 cells{blot.size().width / cell.x, blot.size().height / cell.y};
        return std::max(cells.x, cells.y) < std::min(1.6, 2.5 * std::min(cells.x, cells.y)) &&
               4 * blot.pixels > static_cast<double>(blot.size().area());
    };

    // A mark in a gap of the outer wall lies half outside.
    const int reach = engine::round_to_int(std::min(cell.x, cell.y) / 2);
    std::vector<Blot> blots = BlotFinder(picture, area.grown(reach).overlap(picture.whole())).blots;
    double largest = 0;
    for (const Blot& blot : blots) {
        largest = std::max(largest, is_compact(blot) ? blot.pixels : 0);
    }
    // Blur and JPEG leave specks round what is painted.
    const double least =
        std::max(largest / 4, picture.crisp() || !has_cells ? 0 : cell.x * cell.y / 60);
    std::erase_if(blots, [&](const Blot& blot) {
        const Point centre{engine::floor_to_int(blot.centre().x),
                           engine::floor_to_int(blot.centre().y)};
        return blot.pixels < least || !area.grown(reach / 2).contains(centre);
    });

    Painting painting;
    constexpr std::size_t most_blots = 2000;
    for (const Blot& blot : std::span(blots).first(blots.size() > most_blots ? 0 : blots.size())) {
        const auto is_alike = [&blot](const Blot& other) {
            return (other.strongest - blot.strongest).length() < 45;
        };
        if (is_compact(blot) &&
            (blots.size() == 2 || std::ranges::count_if(blots, is_alike) == 1)) {
            painting.marks.push_back({band_at(lattice.columns, blot.centre().x, cell.x),
                                      band_at(lattice.rows, blot.centre().y, cell.y)});
        }
    }
    painting.has_more = painting.marks.size() < blots.size();
    std::ranges::sort(painting.marks, {}, [](Point tile) { return std::pair{tile.y, tile.x}; });
    return painting;
}

}  // namespace catmaze
