#include "game/view/art/scene_style.hpp"

#include "engine/core/text/text.hpp"
#include "game/view/art/shape_style.hpp"

namespace catmaze {
namespace {

constexpr std::array land_styles{
    SceneStyle{.name = "garden",
               .ground = colors::lawn,
               .floor = colors::floor,
               .wall = colors::hedge_from_afar,
               .props = {"tree", "blossom", "bush"},
               .specks = {"tuft", "daisy"},
               .critter = "butterfly",
               .ornament = "hedge/flower"},
    SceneStyle{.name = "beehive",
               .ground = wax_style.outside,
               .floor = wax_style.floor,
               .wall = wax_style.from_afar,
               .props = {"hive", "sunflower", "honey"},
               .specks = {"tuft", "buttercup"},
               .critter = "bee",
               .ornament = "hedge/flower",
               .wall_drawing = "tiles/comb"},
    SceneStyle{.name = "seaside",
               .ground = sand_style.outside,
               .floor = sand_style.floor,
               .wall = sand_style.from_afar,
               .props = {"parasol", "boat", "sandcastle"},
               .specks = {"wave", "bubbles"},
               .critter = "fish",
               .ornament = "tiles/shell",
               .wall_drawing = "tiles/grains"},
    SceneStyle{.name = "canals",
               .ground = Color::hex(0x86cba6),
               .floor = Color::hex(0xf2e6d0),
               .wall = Color::hex(0xc95f4b),
               .props = {"gables", "windmill", "tulips"},
               .specks = {"cobbles", "daisy"},
               .critter = "duck",
               .ornament = "hedge/flower",
               .wall_drawing = "tiles/bricks"},
    SceneStyle{.name = "snowfield",
               .ground = Color::hex(0xeaf3fc),
               .floor = Color::hex(0xd6e7f8),
               .wall = Color::hex(0x4f9bd6),
               .props = {"pine", "snowman", "igloo"},
               .specks = {"ripple", "ripple"},
               .critter = "robin",
               .ornament = "tiles/spark",
               .wall_drawing = "tiles/ice-wall",
               .mud_drawing = "tiles/snow"},
    SceneStyle{.name = "night",
               .ground = Color::hex(0x1e1b45),
               .floor = Color::hex(0xd9d3ee),
               .wall = Color::hex(0x463f8e),
               .props = {"dark-pine", "toadstools", "owl"},
               .specks = {"speck", "twinkle"},
               .critter = "firefly",
               .ornament = "tiles/spark"},
};

/// The first world is the Garden too.
constexpr std::array world_styles{
    land_styles.front(),
    SceneStyle{.name = "house",
               .ground = Color::hex(0xe2b07e),
               .floor = Color::hex(0xf3d3a4),
               .wall = Color::hex(0x62aeb4),
               .props = {"armchair", "lamp", "pot-plant"},
               .specks = {"knot", "knot"},
               .critter = "yarn",
               .ornament = "house/ornament",
               .wall_drawing = "house/wall",
               .floor_drawing = "house/floor",
               .square_walls = true},
    SceneStyle{.name = "pond",
               .ground = Color::hex(0xcfe3f7),
               .floor = Color::hex(0xb5e2f7),
               .wall = Color::hex(0x6784ab),
               .props = {"pine", "snowman", "pine"},
               .specks = {"flake", "ripple"},
               .critter = "duck",
               .ornament = "pond/ornament",
               .wall_drawing = "pond/wall",
               .floor_drawing = "pond/floor"},
    SceneStyle{.name = "yard",
               .ground = Color::hex(0xcdc873),
               .floor = Color::hex(0xa9c47f),
               .wall = Color::hex(0xc9702a),
               .props = {"autumn-tree", "kennel", "pumpkin"},
               .specks = {"tuft", "leaf"},
               .critter = "robin",
               .ornament = "yard/ornament",
               .floor_drawing = "yard/floor"},
    SceneStyle{.name = "rooftops",
               .ground = Color::hex(0x4b4a8a),
               .floor = Color::hex(0x8d97cf),
               .wall = Color::hex(0x3d3b6e),
               .props = {"chimney", "moon", "owl"},
               .specks = {"speck", "twinkle"},
               .critter = "firefly",
               .ornament = "rooftops/ornament",
               .wall_drawing = "rooftops/wall",
               .floor_drawing = "rooftops/floor",
               .square_walls = true},
};

}  // namespace

const SceneStyle& style_of(Land land) {
    return land_styles[static_cast<std::size_t>(land)];
}

const SceneStyle& style_of(World world) {
    return world_styles[static_cast<std::size_t>(world)];
}

const SceneStyle& style_of(Scene scene) {
    const SceneStyle* const land = engine::find_named(land_styles, name_of(scene));
    return land != nullptr ? *land : *engine::find_named(world_styles, name_of(scene));
}

const SceneStyle& style_of(const Maze& maze) {
    if (maze.scene()) {
        return style_of(*maze.scene());
    }
    if (maze.is_level()) {
        return style_of(maze.pieces().world());
    }
    constexpr std::array homes_of_shapes{Land::Garden, Land::Beehive, Land::Seaside, Land::Canals};
    return style_of(homes_of_shapes[static_cast<std::size_t>(maze.shape())]);
}

const SceneStyle& style_of(const Puzzle& puzzle) {
    const std::optional<JourneyStop> stop = puzzle.source.journey_stop();
    return stop ? style_of(stop->land) : style_of(*puzzle.maze);
}

}  // namespace catmaze
