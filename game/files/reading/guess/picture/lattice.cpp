#include "game/files/reading/guess/picture/lattice.hpp"

namespace catmaze {
namespace {

double dark_share(const Stripes& stripes) {
    return stripes.dark_width / stripes.period;
}

double narrow_width(const Stripes& stripes) {
    return std::min(stripes.dark_width, stripes.period - stripes.dark_width);
}

/// The bands that lie mostly in the area. Lines of the walls' tone close it, even off the picture.
std::vector<Band> cut(const EdgeProfile& profile, const Stripes& stripes, Tone walls) {
    const bool alternating = stripes.dark_width > 0;

    const Tone narrow_tone = dark_share(stripes) < 0.5 ? Tone::Dark : Tone::Light;
    const bool has_lines =
        alternating && narrow_width(stripes) < weights::line_share * stripes.period;

    std::vector<Band> bands;
    const auto add = [&](double from, double width, std::optional<Tone> tone) {
        const bool is_line = has_lines && tone == narrow_tone;
        const double reach = is_line && tone == walls ? weights::wall_off_area * stripes.period : 0;
        const double middle = from + width / 2;
        if (middle > profile.first() - reach && middle < profile.end() + reach) {
            const std::optional<Tone> next =
                tone ? std::optional{tone == Tone::Dark ? Tone::Light : Tone::Dark} : tone;
            const int first = profile.snapped(from, tone);
            bands.push_back(
                {first, std::max(first + 1, profile.snapped(from + width, next)), is_line});
        }
    };
    const int periods = engine::floor_to_int(profile.length() / stripes.period) + 2;
    for (int number = -1; number <= periods; ++number) {
        const double from = stripes.dark_from + number * stripes.period;
        if (alternating) {
            add(from, stripes.dark_width, Tone::Dark);
            add(from + stripes.dark_width, stripes.period - stripes.dark_width, Tone::Light);
        } else {
            add(from, stripes.period, std::nullopt);
        }
    }
    return bands;
}

/// Whether the stripes are beyond chance.
bool is_plain(const Stripes& stripes, const EdgeProfile& profile) {
    const double repeats = std::min<double>(profile.length() / stripes.period, profile.lines());
    return (stripes.strength > weights::strong_stripes && repeats >= weights::fewest_repeats) ||
           stripes.strength * stripes.strength * repeats > weights::beyond_chance;
}

/// The stripes of one axis. With few lines to go by, those of the other axis are tried too.
std::vector<Stripes> with_square_tiles(const EdgeProfile& profile, std::vector<Stripes> candidates,
                                       const std::vector<Stripes>& perpendicular,
                                       bool alternating) {
    for (const Stripes& other : perpendicular) {
        const Stripes square = profile.stripes_at(other.period, alternating);
        const auto is_same = [&](const Stripes& known) {
            return std::abs(known.period / square.period - 1) < weights::same_period;
        };
        if (square.strength > weights::strong_stripes &&
            std::ranges::none_of(candidates, is_same)) {
            candidates.push_back(square);
        }
    }
    return candidates;
}

bool could_be_one_grid(const Stripes& across, const Stripes& down, bool alternating) {
    const double shorter = std::min(across.period, down.period);
    if (std::max(across.period, down.period) > weights::most_stretch * shorter) {
        return false;
    }
    return !alternating ||
           (std::min(narrow_width(across), narrow_width(down)) > weights::narrowest_band &&
            std::abs(dark_share(across) - dark_share(down)) <
                weights::same_dark_share + 1 / shorter);
}

/// The widest period of an axis that is beyond chance, or 0.
double plain_period(const std::vector<Stripes>& candidates, const EdgeProfile& profile) {
    const auto plain = std::ranges::find_if(
        candidates, [&](const Stripes& stripes) { return is_plain(stripes, profile); });
    return plain == candidates.end() ? 0 : plain->period;
}

/// Lower for larger and squarer tiles.
double complexity(const Lattice& lattice) {
    const auto [across, down] = lattice.period;
    // Alternating bands say more about the picture than equal tiles of the same period do.
    return weights::squareness * std::abs(std::log(across / down)) - std::log(across * down) -
           (lattice.alternating ? weights::alternation : 0);
}

/// Whether stripes that are not much finer fit much better. Far finer ones always do.
bool is_outdone(const Stripes& stripes, const std::vector<Stripes>& others) {
    return std::ranges::any_of(others, [&stripes](const Stripes& other) {
        return other.strength > stripes.strength + weights::better_fit &&
               other.period * weights::like_period > stripes.period;
    });
}

void add_lattice(LatticeSearch& search, Lattice lattice) {
    // Either both axes have lines, or the bands of both are tiles like any others.
    if (std::ranges::none_of(lattice.columns, &Band::is_line) ||
        std::ranges::none_of(lattice.rows, &Band::is_line)) {
        for (std::vector<Band>* bands : {&lattice.columns, &lattice.rows}) {
            std::ranges::for_each(*bands, [](Band& band) { band.is_line = false; });
        }
    }
    if (lattice.columns.size() >= 2 && lattice.rows.size() >= 2) {
        search.lattices.push_back(std::move(lattice));
    }
}

}  // namespace

Lattice Lattice::of_pixels(engine::Rect area) {
    Lattice lattice;
    for (int x = area.x; x < area.right(); ++x) {
        lattice.columns.push_back({x, x + 1});
    }
    for (int y = area.y; y < area.bottom(); ++y) {
        lattice.rows.push_back({y, y + 1});
    }
    return lattice;
}

LatticeSearch find_lattices(const AreaEdges& edges, Tone walls) {
    LatticeSearch search;
    engine::Vec2 plain;
    for (const bool alternating : {true, false}) {
        const std::vector<Stripes> across = edges.across.find_stripes(alternating);
        const std::vector<Stripes> down = edges.down.find_stripes(alternating);
        plain = {std::max(plain.x, plain_period(across, edges.across)),
                 std::max(plain.y, plain_period(down, edges.down))};

        for (const Stripes& x : with_square_tiles(edges.across, across, down, alternating)) {
            for (const Stripes& y : with_square_tiles(edges.down, down, across, alternating)) {
                if (!could_be_one_grid(x, y, alternating) || is_outdone(x, across) ||
                    is_outdone(y, down)) {
                    continue;
                }
                Lattice lattice{cut(edges.across, x, walls),
                                cut(edges.down, y, walls),
                                dark_share(x) < 0.5 ? Tone::Dark : Tone::Light,
                                {x.period, y.period},
                                std::min(narrow_width(x), narrow_width(y)),
                                std::min(x.strength, y.strength),
                                alternating};
                lattice.has_coarser_rival =
                    plain.x > weights::coarser * x.period || plain.y > weights::coarser * y.period;
                add_lattice(search, std::move(lattice));
            }
        }
    }

    std::ranges::stable_sort(search.lattices, {}, complexity);
    search.shows_grid = std::min(plain.x, plain.y) > weights::finest_grid &&
                        edges.across.straightness() > weights::straight_edges &&
                        edges.down.straightness() > weights::straight_edges;
    return search;
}

}  // namespace catmaze
