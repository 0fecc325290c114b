#pragma once

#include <array>
#include <string_view>

#include "game/rules/run/puzzle.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// How one of Classic's lands or Adventure's worlds looks and sounds.
struct SceneStyle {
    /// Its tiles' colours are in `art/worlds/NAME.css`, and its tune is `music/NAME.txt`. A land
    /// hides `art/treasures/NAME.svg`.
    std::string_view name;
    Color ground;  ///< All round the maze.
    Color floor;
    Color wall;  ///< From afar.

    // Drawings in `art/scenery/`, and one in `art/life/`.
    std::array<const char*, 3> props;
    std::array<const char*, 2> specks;
    const char* critter;

    const char* ornament;
    const char* wall_drawing = nullptr;   ///< Null for leaves.
    const char* floor_drawing = nullptr;  ///< Null for a chequerboard.
    const char* mud_drawing = "tiles/mud";
    bool square_walls = false;
};

/// Mud from afar. It is darker than any wall of a like hue, so that it shows without colour vision.
inline constexpr Color mud_from_afar = Color::hex(0x4a2c17);

const SceneStyle& style_of(Land land);
const SceneStyle& style_of(World world);
const SceneStyle& style_of(Scene scene);
const SceneStyle& style_of(const Maze& maze);

/// Off Classic's journey, a maze is shown where its shape or its pieces are at home.
const SceneStyle& style_of(const Puzzle& puzzle);

}  // namespace catmaze
