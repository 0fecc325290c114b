#include "game/files/reading/picture/lattice.hpp"

namespace catmaze {
namespace {

/// A band that is less than this much of its period is a line.
constexpr double line_share = 0.36;

double dark_share(const Rhythm& rhythm) {
    return rhythm.dark_width / rhythm.period;
}

double narrow_width(const Rhythm& rhythm) {
    return std::min(rhythm.dark_width, rhythm.period - rhythm.dark_width);
}

/// The bands that lie mostly in the area. Lines of the walls' tone close it, even off the picture.
std::vector<Band> cut(const Changes& changes, const Rhythm& rhythm, Tone walls) {
    const bool alternating = rhythm.dark_width > 0;

    const Tone narrow_tone = dark_share(rhythm) < 0.5 ? Tone::Dark : Tone::Light;
    const bool has_lines = alternating && narrow_width(rhythm) < line_share * rhythm.period;

    std::vector<Band> bands;
    const auto add = [&](double from, double width, std::optional<Tone> tone) {
        const bool is_line = has_lines && tone == narrow_tone;
        const double reach = is_line && tone == walls ? 0.3 * rhythm.period : 0;
        const double middle = from + width / 2;
        if (middle > changes.first() - reach && middle < changes.end() + reach) {
            const std::optional<Tone> next =
                tone ? std::optional{tone == Tone::Dark ? Tone::Light : Tone::Dark} : tone;
            const int first = changes.snapped(from, tone);
            bands.push_back(
                {first, std::max(first + 1, changes.snapped(from + width, next)), is_line});
        }
    };
    const int periods = engine::floor_to_int(changes.length() / rhythm.period) + 2;
    for (int number = -1; number <= periods; ++number) {
        const double from = rhythm.dark_from + number * rhythm.period;
        if (alternating) {
            add(from, rhythm.dark_width, Tone::Dark);
            add(from + rhythm.dark_width, rhythm.period - rhythm.dark_width, Tone::Light);
        } else {
            add(from, rhythm.period, std::nullopt);
        }
    }
    return bands;
}

/// Whether the rhythm is beyond chance.
bool is_plain(const Rhythm& rhythm, const Changes& changes) {
    const double beats = std::min<double>(changes.length() / rhythm.period, changes.lines());
    return (rhythm.strength > 0.85 && beats >= 2.8) ||
           rhythm.strength * rhythm.strength * beats > 6;
}

struct BothAxes {
    const std::vector<Rhythm>& own;
    const std::vector<Rhythm>& others;
};

/// The rhythms of one axis. With few lines to go by, those of the other axis are tried too.
std::vector<Rhythm> with_square_tiles(const Changes& changes, BothAxes rhythms, bool alternating) {
    std::vector<Rhythm> own = rhythms.own;
    for (const Rhythm& other : rhythms.others) {
        const Rhythm square = changes.rhythm_at(other.period, alternating);
        const auto is_same = [&](const Rhythm& known) {
            return std::abs(known.period / square.period - 1) < 0.01;
        };
        if (square.strength > 0.85 && std::ranges::none_of(own, is_same)) {
            own.push_back(square);
        }
    }
    return own;
}

bool could_be_one_grid(const Rhythm& across, const Rhythm& down, bool alternating) {
    constexpr double most_stretch = 3.5;
    const double shorter = std::min(across.period, down.period);
    if (std::max(across.period, down.period) > most_stretch * shorter) {
        return false;
    }
    return !alternating || (std::min(narrow_width(across), narrow_width(down)) > 0.5 &&
                            std::abs(dark_share(across) - dark_share(down)) < 0.12 + 1 / shorter);
}

/// The slowest rhythm of an axis that is beyond chance, or 0.
double plain_period(const std::vector<Rhythm>& rhythms, const Changes& changes) {
    const auto plain = std::ranges::find_if(
        rhythms, [&](const Rhythm& rhythm) { return is_plain(rhythm, changes); });
    return plain == rhythms.end() ? 0 : plain->period;
}

/// Lower for larger and squarer tiles.
double complexity(const Lattice& lattice) {
    const auto [across, down] = lattice.period;
    // Alternating bands say more about the picture than equal tiles of the same period do.
    return 1.5 * std::abs(std::log(across / down)) - std::log(across * down) -
           (lattice.alternating ? 0.05 : 0);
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

LatticeSearch find_lattices(const Texture& texture, Tone walls) {
    LatticeSearch search;
    engine::Vec2 plain;
    for (const bool alternating : {true, false}) {
        const std::vector<Rhythm> across = texture.across.rhythms(alternating);
        const std::vector<Rhythm> down = texture.down.rhythms(alternating);
        plain = {std::max(plain.x, plain_period(across, texture.across)),
                 std::max(plain.y, plain_period(down, texture.down))};

        for (const Rhythm& x : with_square_tiles(texture.across, {across, down}, alternating)) {
            for (const Rhythm& y : with_square_tiles(texture.down, {down, across}, alternating)) {
                if (!could_be_one_grid(x, y, alternating)) {
                    continue;
                }
                Lattice lattice{cut(texture.across, x, walls),
                                cut(texture.down, y, walls),
                                dark_share(x) < 0.5 ? Tone::Dark : Tone::Light,
                                {x.period, y.period},
                                std::min(narrow_width(x), narrow_width(y)),
                                std::min(x.strength, y.strength),
                                alternating};
                lattice.has_coarser_rival = plain.x > 1.4 * x.period || plain.y > 1.4 * y.period;
                search.lattices.push_back(std::move(lattice));
            }
        }
    }

    // Either both axes have lines, or the bands of both are tiles like any others.
    for (Lattice& lattice : search.lattices) {
        if (std::ranges::none_of(lattice.columns, &Band::is_line) ||
            std::ranges::none_of(lattice.rows, &Band::is_line)) {
            for (std::vector<Band>* bands : {&lattice.columns, &lattice.rows}) {
                std::ranges::for_each(*bands, [](Band& band) { band.is_line = false; });
            }
        }
    }
    std::erase_if(search.lattices, [](const Lattice& lattice) {
        return lattice.columns.size() < 2 || lattice.rows.size() < 2;
    });
    std::ranges::stable_sort(search.lattices, {}, complexity);
    search.shows_grid = std::min(plain.x, plain.y) > 2.1 && texture.across.straightness() > 0.6 &&
                        texture.down.straightness() > 0.6;
    return search;
}

}  // namespace catmaze
