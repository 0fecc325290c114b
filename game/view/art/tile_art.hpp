#pragma once

#include <cstdint>

#include "game/maze/tiles/grid.hpp"
#include "game/maze/tiles/pieces.hpp"
#include "game/view/art/scene_style.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// All that decides how a tile looks. Tiles that look alike share a texture.
struct TileLook {
    Tile tile = Tile::Floor;
    /// For a hedge, a bit for each of its eight neighbours that it joins: the four sides in the
    /// order of `Direction`, and then the corner clockwise from each.
    std::uint8_t joins = 0;
    std::uint8_t decoration = 0;
    /// A bit for each quarter of the tile that is outside the maze, in the order of the corners
    /// above.
    std::uint8_t outside = 0;

    bool is_all_outside() const { return outside == 0xFU; }

    static TileLook at(const Grid& grid, Point place);

    /// A different number for each look.
    unsigned id() const {
        return joins | static_cast<unsigned>(decoration) << 8U |
               static_cast<unsigned>(tile) << 12U | static_cast<unsigned>(outside) << 16U;
    }
};

/// An opaque square.
Sprite tile_sprite(TileLook look, const SceneStyle& style = style_of(Land::Garden),
                   Color outside = colors::lawn);

/// The nearest of 24 angles, counted clockwise from the right, so that few sprites are needed.
unsigned angle_step(Vec2 heading);

Sprite paw_sprite(unsigned angle, Color color = colors::hint);

/// The transform that turns a drawing which points right toward `side`.
std::string turned(Direction side);

}  // namespace catmaze
