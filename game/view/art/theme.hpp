#pragma once

#include "engine/core/camera.hpp"
#include "engine/core/clock.hpp"
#include "engine/platform/canvas.hpp"

namespace catmaze {

using engine::Canvas;
using engine::centre_of;
using engine::Color;
using engine::IdleTime;
using engine::Rect;
using engine::Sprite;
using engine::Vec2;
using engine::View;

/// A sunny picture book, and a deep green table for the Lab. The tiles' own colours are in
/// `art/worlds/`.
namespace colors {
inline constexpr Color ink = Color::hex(0x3a2a35);
inline constexpr Color soft_ink = Color::hex(0x75606a);
inline constexpr Color white = Color::hex(0xffffff);
inline constexpr Color table = Color::hex(0x24413a);
inline constexpr Color table_paws = Color::hex(0x2c4d44);
inline constexpr Color table_text = Color::hex(0xbfe6c0);
inline constexpr Color shadow{40, 28, 38, 105};
inline constexpr Color card = Color::hex(0xfff6e3);
inline constexpr Color floor = Color::hex(0xf6e3b8);
inline constexpr Color lawn = Color::hex(0x8fd16f);
inline constexpr Color mud = Color::hex(0xa3764b);
inline constexpr Color hedge = Color::hex(0x58b558);
inline constexpr Color hedge_from_afar = Color::hex(0x46994e);
inline constexpr Color accent = Color::hex(0xf57c33);
inline constexpr Color accent_edge = Color::hex(0xbf561a);
inline constexpr Color button_edge = Color::hex(0xd9c497);
inline constexpr Color hint = Color::hex(0xe0447a);
inline constexpr Color hint_wash = Color::hex(0xfbd9e2);
inline constexpr Color trail = Color::hex(0xb98d52);
inline constexpr Color gold = Color::hex(0xffd23f);
inline constexpr Color sky = Color::hex(0xa9d3f5);
inline constexpr Color blue = Color::hex(0x2f7fc4);
inline constexpr Color catnip = Color::hex(0xa566f0);
inline constexpr Color warning = Color::hex(0xc0263d);
}  // namespace colors

/// Covers the canvas with the table and its pattern of paws. `density` is pixels a layout unit.
void draw_table(Canvas& canvas, double density);

}  // namespace catmaze
