#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace catmaze {

/// A square maze is a `Grid` of tiles, and the others are a `CellGraph`.
enum class Shape : std::uint8_t { Square, Hex, Round, Woven };

struct ShapeName {
    std::string_view name;
    Shape shape;
};

inline constexpr std::array all_shapes{
    ShapeName{"square", Shape::Square}, ShapeName{"hex", Shape::Hex},
    ShapeName{"round", Shape::Round}, ShapeName{"woven", Shape::Woven}};

constexpr std::string_view name_of(Shape shape) {
    return all_shapes[static_cast<std::size_t>(shape)].name;
}

}  // namespace catmaze
