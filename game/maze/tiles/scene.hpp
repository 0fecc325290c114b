#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace catmaze {

/// Where the maker of a level has set it: one of Classic's lands, or of Adventure's other worlds.
enum class Scene : std::uint8_t {
    Garden,
    Beehive,
    Seaside,
    Canals,
    Snowfield,
    Night,
    House,
    Pond,
    Yard,
    Rooftops
};

inline constexpr std::array<std::string_view, 10> scene_names{
    "garden", "beehive", "seaside", "canals", "snowfield",
    "night",  "house",   "pond",    "yard",   "rooftops"};

constexpr std::string_view name_of(Scene scene) {
    return scene_names[static_cast<std::size_t>(scene)];
}

}  // namespace catmaze
