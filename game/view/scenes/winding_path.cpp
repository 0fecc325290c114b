#include "game/view/scenes/winding_path.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "engine/core/distance_field.hpp"
#include "game/maze/basics/rng.hpp"
#include "game/view/scenes/scenery.hpp"

namespace catmaze {
namespace {

using engine::round_to_int;

constexpr double sign_stop = 1;
constexpr double sign_aside = -1.05;

double bend_at(double stop) {
    return std::sin(2 * std::numbers::pi * (stop + 0.5) / WindingPath::stops_a_stretch);
}

int step_of(int stop) {
    return (stop + WindingPath::stops_a_stretch) % WindingPath::stops_a_stretch;
}

Color painted_over(Color under, Color paint, double depth) {
    return depth <= 0 ? under : mix(under, paint, std::min(depth, 1.0));
}

}  // namespace

Point WindingPath::place_of_stop(int stop) const {
    return place_at(stop, bend_at(stop));
}

Point WindingPath::place_of_sign(int stretch) const {
    return place_at(stretch * stops_a_stretch + sign_stop, sign_aside);
}

double WindingPath::swing() const {
    return std::min(170.0, runs_down() ? breadth() * 0.25 : (breadth() - 190) * 0.34);
}

double WindingPath::across(double aside) const {
    constexpr int below_the_buttons = 10;
    return breadth() / 2.0 + (runs_down() ? 0 : below_the_buttons) + aside * swing();
}

Point WindingPath::place_at(double stop, double aside) const {
    const int along = round_to_int(stop * spacing) + distance_to(0) - offset_;
    return runs_down() ? Point{round_to_int(across(aside)), along}
                       : Point{along, round_to_int(across(aside))};
}

Rect WindingPath::pixels_around(Point place, Size size) const {
    const auto pixels = [this](int units) { return round_to_int(units * density_); };
    return Rect::around({pixels(place.x), pixels(place.y)},
                        {pixels(size.width), pixels(size.height)});
}

void WindingPath::draw(Canvas& canvas, const Styles& style_of_stretch,
                       const Wildlife& wildlife) const {
    const auto style_at = [&](int stop) -> const SceneStyle& {
        return style_of_stretch(std::max(0, stop) / stops_a_stretch);
    };
    for (int stop = first_stop() + 2; stop <= last_stop(); ++stop) {
        const SceneStyle& style = style_at(stop);
        const SceneStyle& before = style_at(stop - 1);
        const std::string key = fmt::format("path {} {} {} {}x{} {}", step_of(stop), style.name,
                                            before.name, screen_.width, screen_.height, density_);
        const auto& strip = canvas.texture(
            key, [&] { return paint_strip(step_of(stop), style.ground, before.ground); });
        const int edge = distance_to(stop) - spacing / 2 - offset_;
        const int start = round_to_int(edge * density_);
        canvas.draw(strip, runs_down() ? Point{0, start} : Point{start, 0});
    }
    for (int stop = first_stop() + 2; stop <= last_stop(); ++stop) {
        draw_specks(canvas, stop, style_at(stop));
    }
    for (int stretch = std::max(0, first_stop()) / stops_a_stretch;
         stretch <= last_stop() / stops_a_stretch; ++stretch) {
        draw_props(canvas, stretch, style_of_stretch(stretch), wildlife);
    }
}

/// The ground and the path, from halfway to the stop before to halfway to the next.
engine::Image WindingPath::paint_strip(int step, Color ground, Color ground_before) const {
    constexpr double half_width = 25;
    constexpr int pieces = 6;
    const Size size{round_to_int(spacing * density_) + 1, round_to_int(breadth() * density_) + 1};
    const auto point_at = [&](double piece) {
        return Vec2{piece * spacing / pieces, across(bend_at(step - 0.5 + piece / pieces))} *
               density_;
    };

    engine::DistanceField path({0, 0, size.width, size.height}, (half_width + 2) * density_);
    engine::DistanceField dots({0, 0, size.width, size.height}, 6 * density_);
    for (int piece = -pieces / 2; piece < pieces * 3 / 2; ++piece) {
        path.add_line(point_at(piece), point_at(piece + 1));
        dots.add_line(point_at(piece), point_at(piece));
    }

    engine::Image image(runs_down() ? Size{size.height, size.width} : size, ground);
    for (int y = 0; y < size.height; ++y) {
        const double border = (18 + 14 * std::sin(y / density_ / 55)) * density_;
        for (int x = 0; x < size.width; ++x) {
            const double depth = half_width * density_ - path.at({x, y});
            Color color = painted_over(ground, ground_before, border - x);
            color = painted_over(color, Color::hex(0xc9a567), depth);
            color = painted_over(color, colors::floor, depth - 3 * density_);
            image[runs_down() ? Point{y, x} : Point{x, y}] =
                painted_over(color, Color::hex(0xd8bb85), 3 * density_ - dots.at({x, y}));
        }
    }
    return image;
}

void WindingPath::draw_specks(Canvas& canvas, int stop, const SceneStyle& style) const {
    constexpr int units_a_speck = 110;
    Rng dice(static_cast<std::uint64_t>(stop) + 100);
    for (int speck = 0; speck < breadth() / units_a_speck; ++speck) {
        const double along = stop + 0.6 * dice.fraction() - 0.1;
        const double aside = ((speck + dice.fraction()) * units_a_speck - across(0)) / swing();
        if (std::abs(aside - bend_at(along)) * swing() > 80) {
            canvas.draw(scenery_sprite(style.specks.at(dice.below(3) / 2)),
                        pixels_around(place_at(along, aside), {26, 26}));
        }
    }
}

void WindingPath::draw_props(Canvas& canvas, int stretch, const SceneStyle& style,
                             const Wildlife& wildlife) const {
    // Three stand inside the bends, and three smaller ones outside them.
    constexpr std::array<Vec2, 6> places{
        {{2.45, -1.0}, {4.85, 1.0}, {6.2, 0.85}, {0.5, 1.65}, {3.3, 1.5}, {7.0, -1.5}}};
    const int first = stretch * stops_a_stretch;
    const int side = std::clamp(round_to_int(swing() * 1.2), 80, 128);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const int size = index < 3 ? side : side * 2 / 3;
        canvas.draw(
            scenery_sprite(style.props[(index + index / 3) % 3]),
            pixels_around(place_at(first + places[index].x, places[index].y), {size, size}));
    }
    wildlife.draw(canvas, style, pixels_around(place_at(first + 1.6, -0.2), {96, 50}), 0);
    wildlife.draw(canvas, style, pixels_around(place_at(first + 5.5, 0.15), {96, 50}), 1);
}

}  // namespace catmaze
