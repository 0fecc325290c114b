#include "game/maze/outlines/outline.hpp"

#include <fmt/core.h>

#include "engine/core/text/assets.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

// A file has a line for each patch, on a square of 100 by 100: `add` or `cut`, and then either
// `ellipse X Y HALF_WIDTH HALF_HEIGHT` or `polygon X Y X Y ...`. All sums are in whole numbers,
// here hundredths of those units, so that every platform finds the same cells.
constexpr int outline_grain = 100;

struct Patch {
    bool adds = true;
    bool is_ellipse = false;
    std::vector<Point> points;

    bool covers(Point spot) const {
        return is_ellipse ? ellipse_covers(spot) : polygon_covers(spot);
    }

    bool ellipse_covers(Point spot) const {
        const auto squared = [](std::int64_t value) { return value * value; };
        const Point gap = spot - points[0];
        const Point half = points[1];
        return squared(gap.x) * squared(half.y) + squared(gap.y) * squared(half.x) <=
               squared(half.x) * squared(half.y);
    }

    /// A line from inside to the right crosses the edge an odd number of times.
    bool polygon_covers(Point spot) const {
        bool inside = false;
        Point before = points.back() - spot;
        for (const Point corner : points) {
            const Point after = corner - spot;
            const bool spans_row = (before.y > 0) != (after.y > 0);
            const bool is_to_the_right =
                (before.x * after.y > after.x * before.y) == (after.y > before.y);
            inside = inside != (spans_row && is_to_the_right);
            before = after;
        }
        return inside;
    }
};

std::vector<Patch> patches_of(const Outline& outline) {
    std::vector<Patch> patches;
    const std::string_view text = engine::asset(fmt::format("outlines/{}.txt", outline.name));
    for (const std::string_view line : engine::split_lines(engine::trim(text))) {
        const std::vector<std::string_view> words = engine::split_words(line);
        const auto number = [&words](std::size_t index) {
            return outline_grain * engine::parse_number<int>(words.at(index)).value();
        };
        Patch patch{words.at(0) == "add", words.at(1) == "ellipse"};
        for (std::size_t index = 2; index < words.size(); index += 2) {
            patch.points.push_back({number(index), number(index + 1)});
        }
        patches.push_back(std::move(patch));
    }
    return patches;
}

}  // namespace

Mask cells_of(const Outline& outline, Size cells) {
    const auto middle = [](int cell, int count) {
        return (2 * cell + 1) * 50 * outline_grain / count;
    };
    Mask mask(cells);
    for (const Patch& patch : patches_of(outline)) {
        for (const Point cell : points_in(cells)) {
            if (patch.covers({middle(cell.x, cells.width), middle(cell.y, cells.height)})) {
                mask.set(cell, patch.adds);
            }
        }
    }
    join_parts(mask);
    return mask;
}

}  // namespace catmaze
