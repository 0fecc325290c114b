#pragma once

#include "engine/core/color.hpp"

/// The colours of a maze that is written as a picture. A PNG is read back by them, so they are
/// part of the format and must never change.
namespace catmaze::picture_colors {

inline constexpr engine::Color wall = engine::Color::hex(0x2c7040);
inline constexpr engine::Color floor = engine::Color::hex(0xfff6e3);
inline constexpr engine::Color outside = engine::Color::hex(0xfffffe);
/// The ground of a hex, round or woven maze. Such a picture is known by it, and refused.
inline constexpr engine::Color under_a_shape = engine::Color::hex(0xfffdf7);
inline constexpr engine::Color mud = engine::Color::hex(0xd2ab7d);
inline constexpr engine::Color start = engine::Color::hex(0xffd23f);
inline constexpr engine::Color goal = engine::Color::hex(0xa9d3f5);
inline constexpr engine::Color route = engine::Color::hex(0xe0447a);
inline constexpr engine::Color route_in_mud = engine::Color::hex(0xb03a5b);

inline constexpr engine::Color running_goal = engine::Color::hex(0xa9e3f5);

/// The ground under each row of `all_pieces`.
constexpr engine::Color under_piece(std::size_t row) {
    return {0xf1, static_cast<std::uint8_t>(0xd0 + 2 * row), 0xfb};
}

/// The last pixel of the start's tile names the maze's `Scene`, if it has one.
constexpr engine::Color for_scene(std::size_t scene) {
    return {start.red, start.green, static_cast<std::uint8_t>(start.blue + 1 + scene)};
}

}  // namespace catmaze::picture_colors
