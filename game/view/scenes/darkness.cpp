#include "game/view/scenes/darkness.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/easing.hpp"

namespace catmaze {
namespace {

using engine::Image;

constexpr double dimness = 0.6;
constexpr int smallest_shaded_tile = 6;

/// Mist lies only on the maze, so that the player knows its shape.
bool is_known(const Run& run, Point tile) {
    const Grid* const grid = run.board().as_grid();
    return run.has_seen(tile) || grid == nullptr || !grid->contains(tile) || grid->is_outside(tile);
}

/// A bit for each corner, in reading order, that touches a tile which is not known.
unsigned dark_corners(const Run& run, Point tile) {
    constexpr std::array<Point, 4> square{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
    unsigned dark = 0;
    for (unsigned corner = 0; corner < square.size(); ++corner) {
        for (const Point beside : square) {
            dark |= is_known(run, tile + square[corner] - beside) ? 0U : 1U << corner;
        }
    }
    return dark;
}

Image paint_shade(unsigned corners, int side, Color night) {
    const auto darkness_at = [corners](unsigned corner) {
        return static_cast<double>(corners >> corner & 1U);
    };
    Image image({side, side}, night);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 part = centre_of({x, y}) * (1.0 / side);
            const double top = std::lerp(darkness_at(0), darkness_at(1), part.x);
            const double bottom = std::lerp(darkness_at(2), darkness_at(3), part.x);
            image[{x, y}] = night.faded(std::pow(std::lerp(top, bottom, part.y), 2));
        }
    }
    return image;
}

Image paint_lantern_light(int radius, Color night) {
    Image image({2 * radius, 2 * radius}, night);
    for (int y = 0; y < 2 * radius; ++y) {
        for (int x = 0; x < 2 * radius; ++x) {
            const double out = engine::length(centre_of({x - radius, y - radius})) / radius;
            const double dim = engine::progress(out, 0.45, 0.55);
            const double glow = 0.22 * (1 - engine::progress(out, 0, 0.45));
            image[{x, y}] = dim > 0 ? night.faded(dimness * dim * dim * (3 - 2 * dim))
                                    : colors::gold.faded(glow);
        }
    }
    return image;
}

void hide_unseen_tiles(Canvas& canvas, const View& view, const Run& run, Color night) {
    const Rect tiles = view.visible_tiles();
    const int side = view.pixels_of({}).width;
    std::array<const engine::Texture*, 16> shades{};
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        for (int x = tiles.x; x < tiles.right(); ++x) {
            const unsigned corners = dark_corners(run, {x, y});
            if (corners == 0) {
                continue;
            }
            if (shades[corners] == nullptr) {
                shades[corners] = &canvas.texture(fmt::format("shade {} {}", corners, side), [&] {
                    return paint_shade(corners, side, night);
                });
            }
            canvas.draw(*shades[corners], view.pixels_of({x, y}).corner());
        }
    }
}

/// For when the tiles are too many to draw one by one.
void hide_unseen_blocks(Canvas& canvas, const View& view, const Run& run, Color night) {
    constexpr int block = 4;
    const Rect area = view.world_pixels().overlap(view.viewport);
    Image image({area.width / block + 1, area.height / block + 1}, night);
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            if (run.has_seen(view.tile_at(area.corner() + Point{block * x, block * y}))) {
                image[{x, y}] = night.faded(0);
            }
        }
    }
    canvas.draw_blocks(image,
                       {area.x, area.y, block * image.size().width, block * image.size().height});
}

}  // namespace

void draw_darkness(Canvas& canvas, const View& view, const Run& run, Vec2 cat, Color night) {
    const Color mist = mix(night, Color::hex(0x7d74d8), 0.5);
    if (view.scale >= smallest_shaded_tile) {
        hide_unseen_tiles(canvas, view, run, mist);
    } else {
        hide_unseen_blocks(canvas, view, run, mist);
    }

    const int radius = std::max(1, engine::round_to_int(lantern_reach * view.scale));
    const Rect lit = Rect::around(view.to_pixel(cat), {2 * radius, 2 * radius});
    const auto& light = canvas.texture(fmt::format("lantern {}", radius),
                                       [&] { return paint_lantern_light(radius, night); });
    canvas.draw(light, lit.corner());

    const Rect all = view.viewport;
    const Color dim = night.faded(dimness);
    canvas.fill({all.x, all.y, all.width, lit.y - all.y}, dim);
    canvas.fill({all.x, lit.bottom(), all.width, all.bottom() - lit.bottom()}, dim);
    canvas.fill({all.x, lit.y, lit.x - all.x, lit.height}, dim);
    canvas.fill({lit.right(), lit.y, all.right() - lit.right(), lit.height}, dim);
}

}  // namespace catmaze
