#include "game/view/confetti.hpp"

#include <array>
#include <numbers>

#include <fmt/core.h>

#include "engine/core/easing.hpp"
#include "game/maze/basics/rng.hpp"
#include "game/maze/tiles/grid.hpp"

namespace catmaze {

void draw_confetti(Canvas& canvas, engine::Point source, double density, double ticks) {
    constexpr int pieces = 70;
    constexpr int turns = 6;
    constexpr std::array palette{colors::gold, colors::hint, colors::accent, Color::hex(0x6cc4ff),
                                 Color::hex(0x86d36f)};
    const double opacity = 1 - engine::progress(ticks, confetti_ticks - 40, 40);
    const double thrown = 1 - std::exp(-ticks / 16);
    const int side = engine::round_to_int(18 * density);

    Rng dice(1);
    for (int piece = 0; piece < pieces && opacity > 0; ++piece) {
        const double angle = std::numbers::pi * (1.25 * dice.fraction() - 0.125);
        const double reach = 150 + 400 * dice.fraction();
        const double fall = (1.3 + 1.4 * dice.fraction()) * ticks * engine::progress(ticks, 0, 70);
        const double flutter = 12 * std::sin(ticks / 11 + piece);
        const Vec2 flown{std::cos(angle) * reach * thrown + flutter,
                         -0.45 * std::sin(angle) * reach * thrown + fall};

        const int turn = (piece + engine::floor_to_int(ticks / (3 + piece % 3))) % turns;
        const Sprite sprite =
            Sprite().add("marks/confetti", fmt::format("rotate({} 50 50)", turn * 180 / turns));
        const Point centre = source + Point{engine::round_to_int(flown.x * density),
                                            engine::round_to_int(flown.y * density)};
        canvas.draw(sprite.tinted(palette[piece % palette.size()]),
                    Rect::around(centre, {side, side}), opacity);
    }
}

}  // namespace catmaze
