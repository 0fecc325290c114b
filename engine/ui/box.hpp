#pragma once

#include <algorithm>
#include <vector>

namespace engine {

/// A rectangle in layout units, which `Ui` scales to pixels. A screen is laid out by cutting
/// boxes off a larger box: each `cut` returns the piece and shrinks what is left.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width; }
    int bottom() const { return y + height; }

    /// `gap` more is thrown away between the piece and the rest.
    Box cut_top(int size, int gap = 0) {
        const Box piece{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return piece;
    }
    Box cut_bottom(int size, int gap = 0) {
        const Box piece{x, bottom() - size, width, size};
        height -= size + gap;
        return piece;
    }
    Box cut_left(int size, int gap = 0) {
        const Box piece{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return piece;
    }
    Box cut_right(int size, int gap = 0) {
        const Box piece{right() - size, y, size, height};
        width -= size + gap;
        return piece;
    }

    bool is_tall() const { return height > width; }

    Box inset(int sides, int ends) const {
        return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
    }
    Box inset(int margin) const { return inset(margin, margin); }
    Box moved(int by_x, int by_y) const { return {x + by_x, y + by_y, width, height}; }

    /// A box in the middle of this one, and no larger than it.
    Box centred(int most_width, int most_height) const {
        const int new_width = std::min(most_width, width);
        const int new_height = std::min(most_height, height);
        return {x + (width - new_width) / 2, y + (height - new_height) / 2, new_width, new_height};
    }

    std::vector<Box> columns(int count, int gap) const {
        std::vector<Box> pieces;
        Box rest = *this;
        for (int left = count; left > 0; --left) {
            pieces.push_back(rest.cut_left((rest.width + gap) / left - gap, gap));
        }
        return pieces;
    }

    /// Equal cells in reading order.
    std::vector<Box> grid(int across, int down, int gap) const {
        std::vector<Box> cells;
        Box rest = *this;
        for (int row = 0; row < down; ++row) {
            const Box line = rest.cut_top((height + gap) / down - gap, gap);
            const std::vector<Box> pieces = line.columns(across, gap);
            cells.insert(cells.end(), pieces.begin(), pieces.end());
        }
        return cells;
    }
};

}  // namespace engine
