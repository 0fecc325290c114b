#pragma once

#include <array>

#include "game/maze/board/shape.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// One coat of paint along the lines of a maze. Its measures are in tiles.
struct Coat {
    Color color;
    double radius;
    double drop;  ///< How far below the line it lies. The light comes from above.
};

/// How a maze of cells is drawn. The same line, painted higher and higher, gives a wall its depth.
struct ShapeStyle {
    Color outside;
    Color floor;
    Color from_afar;
    std::array<Coat, 5> coats;
};

inline constexpr ShapeStyle wax_style{Color::hex(0xb7db75),
                                      Color::hex(0xffefbd),
                                      Color::hex(0xe0961c),
                                      {{{Color{120, 80, 20, 36}, 0.19, 0.2},
                                        {Color::hex(0xa8650d), 0.19, 0.1},
                                        {Color::hex(0xa8650d), 0.19, -0.03},
                                        {Color::hex(0xf3ac2b), 0.155, -0.03},
                                        {Color::hex(0xfdcd5f), 0.05, -0.075}}}};

inline constexpr ShapeStyle sand_style{Color::hex(0x5ec5dd),
                                       Color::hex(0xfdedc4),
                                       Color::hex(0xc9924d),
                                       {{{Color{90, 60, 20, 36}, 0.18, 0.2},
                                         {Color::hex(0xa5703a), 0.18, 0.1},
                                         {Color::hex(0xa5703a), 0.18, -0.03},
                                         {Color::hex(0xe8b873), 0.145, -0.03},
                                         {Color::hex(0xf7d9a2), 0.045, -0.07}}}};

/// Here the lines are the paths themselves, which stand on brick above the water.
inline constexpr ShapeStyle canal_style{Color::hex(0x50b2d6),
                                        Color::hex(0x50b2d6),
                                        Color::hex(0xf2e6d0),
                                        {{{Color{20, 60, 110, 50}, 0.56, 0.2},
                                          {Color::hex(0x8f3b30), 0.56, 0.11},
                                          {Color::hex(0xd96f59), 0.56, 0},
                                          {Color::hex(0xdcc9a8), 0.46, 0},
                                          {Color::hex(0xf2e6d0), 0.435, 0.025}}}};

constexpr const ShapeStyle& style_of(Shape shape) {
    if (shape == Shape::Woven) {
        return canal_style;
    }
    return shape == Shape::Round ? sand_style : wax_style;
}

}  // namespace catmaze
