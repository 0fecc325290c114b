#include "game/files/reading/guess/picture/areas.hpp"

#include <functional>

#include "game/files/reading/guess/flood_fill.hpp"

namespace catmaze {
namespace {

using engine::Rect;

/// Takes rows and columns off each side of the area until one has a pixel that is wanted.
Rect tightened(Rect area, auto wanted) {
    const auto is_bare = [&wanted](Rect line) {
        for (const Point pixel : points_in(line)) {
            if (wanted(pixel)) {
                return false;
            }
        }
        return true;
    };
    for (; !area.empty() && is_bare({area.x, area.y, area.width, 1}); --area.height) {
        ++area.y;
    }
    for (; !area.empty() && is_bare({area.x, area.y, 1, area.height}); --area.width) {
        ++area.x;
    }
    while (!area.empty() && is_bare({area.x, area.bottom() - 1, area.width, 1})) {
        --area.height;
    }
    while (!area.empty() && is_bare({area.right() - 1, area.y, 1, area.height})) {
        --area.width;
    }
    return area;
}

/// A connected drawing, in the blocks of a `Thumbnail`.
struct Drawing {
    Rect box;
    int outline = 0;  ///< How many of its blocks have an edge in them, or beside them.
};

/// A picture in coarse blocks, each of which is inked if any of its pixels is.
class Thumbnail {
public:
    Thumbnail(const TwoTone& picture, Tone ink) {
        constexpr int most_blocks_a_side = 400;
        const Rect whole = picture.whole();
        block_ = (std::max(whole.width, whole.height) - 1) / most_blocks_a_side + 1;
        size_ = {(whole.width - 1) / block_ + 1, (whole.height - 1) / block_ + 1};
        ink_.resize(size_.count());
        for (int y = 0; y < whole.height; ++y) {
            for (int column = 0; column < size_.width; ++column) {
                int& inked = ink_[index_of({column, y / block_})];
                for (int x = column * block_; x < std::min(whole.width, (column + 1) * block_);
                     ++x) {
                    inked += picture.is(ink, {x, y}) ? 1 : 0;
                }
            }
        }
    }

    std::vector<Drawing> drawings() const {
        std::vector<Drawing> found;
        std::vector<bool> seen(size_.count());
        for (const Point block : points_in(size_)) {
            if (ink_[index_of(block)] > 0 && !seen[index_of(block)]) {
                found.push_back(trace(block, seen));
            }
        }
        return found;
    }

    Rect in_pixels(Rect box) const {
        return {box.x * block_, box.y * block_, box.width * block_, box.height * block_};
    }

private:
    std::size_t index_of(Point block) const {
        return static_cast<std::size_t>(block.y) * size_.width + block.x;
    }

    Drawing trace(Point first, std::vector<bool>& seen) const {
        Drawing drawing{{first.x, first.y, 1, 1}};
        const auto claim = [&](Point block) {
            const bool is_new =
                size_.contains(block) && ink_[index_of(block)] > 0 && !seen[index_of(block)];
            if (is_new) {
                seen[index_of(block)] = true;
            }
            return is_new;
        };
        flood_fill(first, claim, [&](Point block) {
            const auto is_bare = [&](Direction side) {
                return size_.contains(block + side) && ink_[index_of(block + side)] == 0;
            };
            const bool on_outline = ink_[index_of(block)] < block_ * block_ ||
                                    std::ranges::any_of(all_directions, is_bare);
            drawing.box = joined(drawing.box, {block.x, block.y, 1, 1});
            drawing.outline += on_outline ? 1 : 0;
        });
        return drawing;
    }

    int block_ = 1;
    engine::Size size_;
    std::vector<int> ink_;
};

/// The way through a maze parts its walls in two, which interlock. A frame goes round them both.
Rect with_what_overlaps(Rect box, const std::vector<Drawing>& drawings) {
    const Rect seed = box;
    for (Rect before; before != box;) {
        before = box;
        for (const Drawing& other : drawings) {
            const bool is_frame = other.box.grown(-1).overlap(seed) == seed;
            box = is_frame || other.box.overlap(box).empty() ? box : joined(box, other.box);
        }
    }
    return box;
}

/// From the first to the last count that is near the largest, as a start and a length.
std::pair<int, int> extent(const std::vector<int>& counts) {
    const auto is_long = [least = weights::long_line * std::ranges::max(counts)](int count) {
        return count >= least;
    };
    const auto first = std::ranges::find_if(counts, is_long);
    const auto last = std::find_if(counts.rbegin(), counts.rend(), is_long).base();
    return {static_cast<int>(first - counts.begin()), static_cast<int>(last - first)};
}

}  // namespace

Rect joined(Rect one, Rect other) {
    const Point corner{std::min(one.x, other.x), std::min(one.y, other.y)};
    return {corner.x, corner.y, std::max(one.right(), other.right()) - corner.x,
            std::max(one.bottom(), other.bottom()) - corner.y};
}

bool has_margin(const TwoTone& picture, Rect drawn) {
    return picture.whole().grown(-1).overlap(drawn) == drawn;
}

Rect drawn_part(const TwoTone& picture, Tone walls, Rect area) {
    return tightened(area, [&](Point pixel) {
        return picture.is(walls, pixel) || picture.level(pixel) == TwoTone::paint;
    });
}

Rect faintly_drawn_part(const TwoTone& picture, Tone walls) {
    return tightened(picture.whole(), [&](Point pixel) {
        const int level = picture.level(pixel);
        return level == TwoTone::paint ||
               share_of(TwoTone::ink_of(walls, level), TwoTone::darkest) > weights::faint_ink;
    });
}

std::vector<Rect> separate_drawings(const TwoTone& picture, Tone walls) {
    const Thumbnail thumbnail(picture, walls);
    std::vector<Drawing> drawings = thumbnail.drawings();
    std::ranges::stable_sort(drawings, std::greater<>(), &Drawing::outline);

    constexpr std::size_t most = 4;
    std::vector<Rect> areas;
    for (std::size_t rank = 0; rank < std::min(most, drawings.size()); ++rank) {
        if (drawings[rank].outline >= weights::least_drawing * drawings.front().outline) {
            const Rect box = thumbnail.in_pixels(with_what_overlaps(drawings[rank].box, drawings));
            areas.push_back(tightened(box.overlap(picture.whole()),
                                      [&](Point pixel) { return picture.is(walls, pixel); }));
        }
    }
    return areas;
}

Rect between_long_lines(const TwoTone& picture, Tone walls, Rect area) {
    // A long line shows in any few hundred of the pixels along it.
    const int stride = std::max(area.width, area.height) / 256 + 1;
    std::vector<int> in_column(area.width);
    std::vector<int> in_row(area.height);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; x += y % stride == 0 ? 1 : stride) {
            const bool is_wall = picture.is(walls, area.corner() + Point{x, y});
            in_column[x] += is_wall && y % stride == 0 ? 1 : 0;
            in_row[y] += is_wall && x % stride == 0 ? 1 : 0;
        }
    }
    const auto [x, width] = extent(in_column);
    const auto [y, height] = extent(in_row);
    return {area.x + x, area.y + y, width, height};
}

}  // namespace catmaze
