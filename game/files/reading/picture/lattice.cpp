#include "game/files/reading/picture/lattice.hpp"

#include <numeric>

namespace catmaze {
namespace {

using engine::Point;
using Lines = std::vector<int>;

/// For each line across the area, at how many places the tone changes on crossing it.
std::vector<int> change_counts(const TwoTone& picture, engine::Rect area, Point step) {
    std::vector<int> counts(step.x != 0 ? area.width : area.height);
    for (int y = area.y + step.y; y < area.bottom(); ++y) {
        for (int x = area.x + step.x; x < area.right(); ++x) {
            const bool changes = picture.is_dark({x, y}) != picture.is_dark(Point{x, y} - step);
            counts[step.x != 0 ? x - area.x : y - area.y] += changes ? 1 : 0;
        }
    }
    return counts;
}

/// The lines at which some tile ends. With `denoise`, specks and the fringes of soft edges are
/// passed over.
Lines edges_in(const std::vector<int>& counts, int origin, bool denoise) {
    const int strongest = std::ranges::max(counts);
    const int length = static_cast<int>(counts.size());
    Lines edges{origin};
    for (int at = 1; at < length; ++at) {
        const int before = at > 1 ? counts[at - 1] : strongest;
        const int after = at + 1 < length ? counts[at + 1] : strongest;
        const bool is_fringe = 2 * counts[at] < std::max(before, after);
        if (counts[at] > 0 && !(denoise && (is_fringe || 12 * counts[at] < strongest))) {
            edges.push_back(origin + at);
        }
    }
    edges.push_back(origin + length);
    return edges;
}

/// An edge that falls between two pixels shows on both, and this keeps one.
Lines without_twins(const Lines& edges) {
    Lines single{edges.front()};
    for (std::size_t index = 1; index + 1 < edges.size(); ++index) {
        if (edges[index] > single.back() + 1 && edges[index] + 1 < edges.back()) {
            single.push_back(edges[index]);
        }
    }
    single.push_back(edges.back());
    return single;
}

/// The widths of the bands between edges.
std::vector<int> band_widths(const std::array<Lines, 2>& axes) {
    std::vector<int> widths;
    for (const Lines& edges : axes) {
        for (std::size_t band = 0; band + 1 < edges.size(); ++band) {
            widths.push_back(edges[band + 1] - edges[band]);
        }
    }
    return widths;
}

/// Removes the narrowest widths, and returns their mean.
double take_narrowest(std::vector<int>& widths, int slack) {
    const int least = std::ranges::min(widths);
    const int most = least + std::min(least - 1, 2 * slack);
    const auto narrow =
        std::partition(widths.begin(), widths.end(), [most](int width) { return width > most; });
    const double mean =
        std::accumulate(narrow, widths.end(), 0.0) / static_cast<double>(widths.end() - narrow);
    widths.erase(narrow, widths.end());
    return mean;
}

/// Tiles are `wall` and `passage` wide by turns. Where neighbouring rows of tiles look alike no
/// edge shows, so a wide band is cut up. Empty if some band is no whole number of tiles.
std::optional<Lines> cut_into_tiles(const Lines& edges, double wall, double passage, int slack) {
    Lines lines{edges.front()};
    for (std::size_t band = 0; band + 1 < edges.size(); ++band) {
        const auto width_of_next = [&] { return lines.size() % 2 == 1 ? wall : passage; };
        const double end = edges[band + 1];
        double at = edges[band] + width_of_next();
        double tolerance = slack == 0 ? 0.01 : slack + 0.02 * (end - edges[band]);
        tolerance = std::min(tolerance, std::max(1.0, 0.45 * passage));
        while (at < end - tolerance) {
            lines.push_back(engine::round_to_int(at));
            at += width_of_next();
        }
        if (at > end + tolerance) {
            return std::nullopt;
        }
        lines.push_back(edges[band + 1]);
    }
    return lines;
}

std::optional<Lattice> fit(const std::array<Lines, 2>& axes, double wall, double passage,
                           int slack) {
    const auto columns = cut_into_tiles(axes[0], wall, passage, slack);
    const auto rows = cut_into_tiles(axes[1], wall, passage, slack);
    return columns && rows ? std::optional{Lattice{*columns, *rows}} : std::nullopt;
}

bool is_evenly_spaced(const Lines& lines, int slack) {
    const double pitch = (lines.back() - lines.front()) / static_cast<double>(lines.size() - 1);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const double astray =
            std::abs(lines.front() + pitch * static_cast<double>(index) - lines[index]);
        if (astray > std::min(slack + 0.5, 0.4 * pitch)) {
            return false;
        }
    }
    return true;
}

/// Scaling by a fraction makes equal tiles differ by a pixel, which `slack` allows for.
std::optional<Lattice> fit_any(const std::array<Lines, 2>& axes, int slack) {
    std::vector<int> widths = band_widths(axes);
    const double narrow = take_narrowest(widths, slack);
    if (!widths.empty()) {
        const double wide = take_narrowest(widths, slack);
        auto thin = wide > 1 + 2 * slack ? fit(axes, narrow, wide, slack) : std::nullopt;
        const bool ends_in_walls =
            thin && thin->columns.size() % 2 == 0 && thin->rows.size() % 2 == 0;
        if (ends_in_walls) {
            return thin;
        }
    }
    auto blocks = narrow >= 2 ? fit(axes, narrow, narrow, slack) : std::nullopt;
    const bool regular =
        blocks && is_evenly_spaced(blocks->columns, slack) && is_evenly_spaced(blocks->rows, slack);
    return regular ? blocks : std::nullopt;
}

}  // namespace

std::optional<Lattice> find_lattice(const TwoTone& picture, engine::Rect area) {
    const std::vector<int> across = change_counts(picture, area, {1, 0});
    const std::vector<int> down = change_counts(picture, area, {0, 1});
    const auto edges = [&](bool denoise) {
        return std::array{edges_in(across, area.x, denoise), edges_in(down, area.y, denoise)};
    };

    const std::array exact = edges(false);
    for (const int slack : {0, 1}) {
        if (auto found = fit_any(exact, slack)) {
            return found;
        }
    }

    // At a pixel a tile, nearly every line is an edge, and a strong one.
    const std::array clean = edges(true);
    const bool dense =
        4 * std::ssize(clean[0]) > 3 * area.width && 4 * std::ssize(clean[1]) > 3 * area.height;
    if (picture.crisp() || dense) {
        return fit(exact, 1, 1, 0);
    }
    for (const auto& axes : {clean, std::array{without_twins(clean[0]), without_twins(clean[1])}}) {
        for (const int slack : {0, 1, 2}) {
            if (auto found = fit_any(axes, slack)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

}  // namespace catmaze
