#pragma once

#include "game/files/reading/guess/picture/tiling.hpp"

namespace catmaze {

/// The part of a band that blur at its edges leaves alone, within a picture `length` long.
Band middle_of(Band band, int length, bool crisp);

/// The segments of line between the broad tiles of a lattice. They are either thin walls, or a
/// grid that is drawn over tiles. Shrinking makes them faint, so they are judged by each other.
class ThinLines {
public:
    /// `tiling` has its broad tiles set, and must outlive this.
    ThinLines(const TwoTone& picture, const Tiling& tiling, Tone walls);

    /// Whether the lines are the same everywhere, so that only the broad tiles can be the maze.
    bool are_no_walls() const;
    /// Shrinking may have dropped some lines of a grid, but then each is gone from end to end.
    bool are_all_drawn() const {
        return between_cells_ > missing_ &&
               share_of(broken_, between_cells_) <= weights::broken_grid;
    }

    /// Sets the tiles of the lines and of the posts at which they meet.
    std::optional<UnclearPixel> draw_into(Grid& grid) const;

private:
    struct Segment {
        Point tile;
        std::optional<int> ink;  ///< How much of the lines' tone it has. Empty under paint.
        bool between_cells = false;
    };

    /// The ink of an open segment and of a closed one.
    struct Range {
        int bare = 0;
        int drawn = TwoTone::darkest;

        double share(int ink) const { return share_of(ink - bare, drawn - bare); }
    };

    std::optional<int> measure(Point tile) const;
    std::optional<int> ink_across(Point first, Point step, int count) const;
    Tile post_at(Point post, const Grid& grid) const;
    bool has_a_post(Point post) const;
    int ink_of(int level) const { return TwoTone::ink_of(lattice_.line_tone, level); }
    void count_missing();
    Range range_of(bool upright) const;
    double drawn_share(const Segment& segment) const;
    bool is_upright(Point tile) const { return lattice_.columns[tile.x].is_line; }
    Point pixel_of(Point tile) const {
        return {lattice_.columns[tile.x].first, lattice_.rows[tile.y].first};
    }
    std::optional<UnclearPixel> find_lost_line(const Grid& grid, bool upright) const;

    const TwoTone& picture_;
    const Lattice& lattice_;
    bool lines_are_walls_;
    std::vector<Segment> segments_;
    std::array<Range, 2> ranges_;  ///< For level segments, then for upright ones.
    int between_cells_ = 0;
    int missing_ = 0;
    int broken_ = 0;  ///< The missing segments of lines that are partly there.
    int filled_cells_ = 0;
};

}  // namespace catmaze
