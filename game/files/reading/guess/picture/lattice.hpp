#pragma once

#include "game/files/reading/guess/picture/edge_profile.hpp"

namespace catmaze {

/// A column or a row of tiles, in pixels.
struct Band {
    int first = 0;
    int end = 0;
    bool is_line = false;  ///< A thin wall or a grid line, between much wider bands.

    int width() const { return end - first; }
    double middle() const { return (first + end) / 2.0; }
};

/// Where the tiles of a picture may lie.
struct Lattice {
    std::vector<Band> columns;
    std::vector<Band> rows;
    Tone line_tone = Tone::Dark;
    engine::Vec2 period{1, 1};
    double line_width = 0;
    double strength = 1;
    bool alternating = false;
    bool has_coarser_rival = false;  ///< Wider stripes are plain in the picture too.

    static Lattice of_pixels(engine::Rect area);

    /// Whether an outer wall lies off the picture, and so is only supposed.
    bool is_cut_off_by(engine::Rect picture) const {
        return columns.front().end <= 0 || rows.front().end <= 0 ||
               columns.back().first >= picture.width || rows.back().first >= picture.height;
    }
};

/// The changes of tone in one area, both ways.
struct AreaEdges {
    EdgeProfile across;
    EdgeProfile down;

    AreaEdges(const TwoTone& picture, engine::Rect area)
        : across(picture, area, Axis::Across), down(picture, area, Axis::Down) {}
    double total() const { return across.total() + down.total(); }

    /// So few lines fit almost any lattice, however many of its tiles they then make wall.
    bool are_few() const { return std::min(across.lines(), down.lines()) < weights::few_edges; }
};

struct LatticeSearch {
    std::vector<Lattice> lattices;  ///< The coarsest and squarest first.
    bool shows_grid = false;        ///< The area plainly has a grid, even if none of these fits.
};

LatticeSearch find_lattices(const AreaEdges& edges, Tone walls);

}  // namespace catmaze
