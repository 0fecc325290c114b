#include "game/view/graph_picture.hpp"

#include <bit>

#include <fmt/core.h>

#include "engine/core/distance_field.hpp"
#include "game/view/art/shape_style.hpp"

namespace catmaze {
namespace {

using engine::floor_to_int;
using engine::Image;
using engine::round_to_int;

/// With fewer pixels a tile than this, no wall can be made out.
constexpr double least_scale_for_walls = 1.5;
/// With fewer than this, walls are plain lines.
constexpr double least_scale_for_depth = 5;

Color floor_of(const CellGraph& graph, std::optional<Point> cell, const ShapeStyle& style) {
    if (!cell || graph.layout().traces_passages()) {
        return style.outside;
    }
    // A cell that a generator has not reached yet is still solid.
    return graph.is_open(*cell) ? style.floor : mix(style.from_afar, style.floor, 0.25);
}

/// A cell is a pixel or two, and is the darker for each of its sides that is closed.
Image paint_from_afar(const CellGraph& graph, double scale, Rect area, const ShapeStyle& style) {
    const bool paths_are_light = graph.layout().traces_passages();
    Image image(area.size(), style.outside);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (const auto cell =
                    graph.layout().cell_at(centre_of(area.corner() + Point{x, y}) * (1 / scale))) {
                const double open = std::min(1.0, 0.25 * std::popcount(graph.open_sides(*cell)));
                image[{x, y}] =
                    mix(style.from_afar, style.floor, paths_are_light ? 1 - open : open);
            }
        }
    }
    return image;
}

/// The floor ends under a wall, so it can be filled in blocks that the wall will hide.
Image paint_floor(const CellGraph& graph, double scale, Rect area, const ShapeStyle& style) {
    const int block = std::max(1, floor_to_int(0.12 * scale));
    Image image(area.size(), style.outside);
    for (int top = 0; top < area.height; top += block) {
        for (int left = 0; left < area.width; left += block) {
            const Vec2 middle = to_vec2(area.corner() + Point{left, top}) + Vec2{0.5, 0.5} * block;
            const Color color =
                floor_of(graph, graph.layout().cell_at(middle * (1 / scale)), style);
            for (int y = top; y < std::min(top + block, area.height); ++y) {
                std::fill_n(&image[{left, y}], std::min(block, area.width - left), color);
            }
        }
    }
    return image;
}

engine::DistanceField trace_lines(const CellGraph& graph, double scale, Rect area, double reach) {
    engine::DistanceField lines(area, reach * scale + 2);
    const Pen pen = [&](Vec2 from, Vec2 to) { lines.add_line(from * scale, to * scale); };
    const Rect tiles{floor_to_int(area.x / scale), floor_to_int(area.y / scale),
                     floor_to_int(area.width / scale) + 2, floor_to_int(area.height / scale) + 2};
    graph.layout().each_cell_in(tiles.grown(1), [&](Point cell) {
        graph.layout().trace(cell, graph.open_sides(cell), pen);
    });
    return lines;
}

void apply(Image& image, Point corner, const engine::DistanceField& lines, const Coat& coat,
           double scale) {
    const auto edge = static_cast<float>(coat.radius * scale + 0.5);
    const Point shift = corner - Point{0, round_to_int(coat.drop * scale)};
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            const float depth = edge - lines.at(shift + Point{x, y});
            if (depth <= 0) {
                continue;
            }
            const auto cover =
                static_cast<int>(std::min(depth, 1.0F) * static_cast<float>(coat.color.alpha));
            const auto blend = [cover](int under, int over) {
                return static_cast<std::uint8_t>(under + (over - under) * cover / 255);
            };
            Color& pixel = image[{x, y}];
            pixel = {blend(pixel.red, coat.color.red), blend(pixel.green, coat.color.green),
                     blend(pixel.blue, coat.color.blue)};
        }
    }
}

}  // namespace

Image paint_graph(const CellGraph& graph, double scale, Rect area) {
    constexpr double deepest_drop = 0.25;
    const ShapeStyle& style = style_of(graph.layout().shape());
    if (scale < least_scale_for_walls) {
        return paint_from_afar(graph, scale, area, style);
    }

    Image image = paint_floor(graph, scale, area, style);
    const Rect with_margin = area.grown(round_to_int(deepest_drop * scale) + 1);
    const engine::DistanceField lines =
        trace_lines(graph, scale, with_margin, style.coats.front().radius);
    if (scale < least_scale_for_depth) {
        apply(image, area.corner(), lines,
              {style.from_afar, std::min(style.coats.back().radius + 0.2, 0.45), 0}, scale);
        return image;
    }
    for (const Coat& coat : style.coats) {
        apply(image, area.corner(), lines, coat, scale);
    }
    return image;
}

void draw_graph(Canvas& canvas, const View& view, const CellGraph& graph) {
    constexpr int side = 192;
    const Rect whole = view.world_pixels();
    const Rect seen = whole.overlap(view.viewport).moved(Point{} - view.origin);
    for (int top = seen.y / side * side; top < seen.bottom(); top += side) {
        for (int left = seen.x / side * side; left < seen.right(); left += side) {
            const Rect square =
                Rect{left, top, side, side}.overlap({0, 0, whole.width, whole.height});
            const std::string key =
                fmt::format("cells {} {} {} {}", graph.fingerprint(), view.scale, left, top);
            canvas.draw(canvas.texture(key, [&] { return paint_graph(graph, view.scale, square); }),
                        view.origin + square.corner());
        }
    }
}

}  // namespace catmaze
