#pragma once

#include <array>

#include "game/maze/grid/pieces.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// How a world is drawn. Its tiles' own colours are in `art/worlds/NAME.css`.
struct WorldStyle {
    Color floor;
    Color wall;
    const char* floor_drawing;  ///< Null for a chequerboard.
    const char* wall_drawing;   ///< Null for leaves.
    const char* ornament;
    bool square_walls = false;
};

inline constexpr std::array world_styles{
    WorldStyle{colors::floor, colors::hedge, nullptr, nullptr, "hedge/flower"},
    WorldStyle{Color::hex(0xf3d3a4), Color::hex(0x82c9cb), "house/floor", "house/wall",
               "house/ornament", true},
    WorldStyle{Color::hex(0xb5e2f7), Color::hex(0xf2f8ff), "pond/floor", "pond/wall",
               "pond/ornament"},
    WorldStyle{Color::hex(0xa9c47f), Color::hex(0xe8953a), "yard/floor", nullptr, "yard/ornament"},
    WorldStyle{Color::hex(0x8d97cf), Color::hex(0x3d3b6e), "rooftops/floor", "rooftops/wall",
               "rooftops/ornament", true},
};

constexpr const WorldStyle& style_of(World world) {
    return world_styles[static_cast<std::size_t>(world)];
}

}  // namespace catmaze
