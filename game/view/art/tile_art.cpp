#include "game/view/art/tile_art.hpp"

#include <array>
#include <numbers>

#include <fmt/core.h>

#include "game/maze/basics/rng.hpp"

namespace catmaze {
namespace {

constexpr const char* flipped = "translate(100 0) scale(-1 1)";
constexpr int leaf_patterns = 4;
constexpr std::array flower_colors{colors::white, Color::hex(0xffe066), Color::hex(0xffb3cb)};

/// Depends on the place alone, so that drawing has no state and takes nothing from the rules' dice.
int decoration_at(Point place) {
    Rng dice((static_cast<std::uint64_t>(place.x) << 20U) + place.y);
    return dice.percent(9) ? leaf_patterns + dice.below(static_cast<int>(flower_colors.size()))
                           : dice.below(leaf_patterns);
}

Sprite hedge_outline(unsigned joins, bool square) {
    const auto has = [joins](unsigned bit) { return (joins >> bit & 1U) != 0; };
    const auto runs_through = [&has](Direction side) {
        return has(index_of(side)) && has(index_of(opposite(side)));
    };

    // Where the edges of two pieces coincide they show as a nick, so a straight hedge is one piece.
    Sprite shape;
    if (!runs_through(Direction::Right) && !runs_through(Direction::Down)) {
        shape.add(square ? "hedge/block" : "hedge/core");
    }
    for (const Direction side : all_directions) {
        if (runs_through(side) && side < opposite(side)) {
            shape.add("hedge/bar", turned(side));
        } else if (has(index_of(side)) && !runs_through(side)) {
            shape.add("hedge/arm", turned(side));
        }
        if (has(4 + index_of(side))) {
            shape.add("hedge/corner", turned(side));
        } else if (has(index_of(side)) && has(index_of(clockwise(side))) && !square) {
            shape.add("hedge/elbow", turned(side));
        }
    }
    return shape;
}

/// The same outline, drawn higher and higher, gives a hedge its depth.
void add_hedge(Sprite& sprite, TileLook look, const SceneStyle& style) {
    constexpr std::array<std::pair<const char*, int>, 5> layers{
        {{"shadow", 20}, {"side", 11}, {"rim", -4}, {"light", -4}, {"top", 0}}};
    const Sprite shape = hedge_outline(look.joins, style.square_walls);
    for (const auto& [name, drop] : layers) {
        const bool is_top = drop == 0;
        sprite.group(shape,
                     fmt::format(R"svg(class="hedge-{}" transform="{}")svg", name,
                                 is_top ? "translate(0 1.5) scale(1 0.84)"
                                        : fmt::format("translate(0 {}) scale(1 0.88)", drop + 2)));
    }
    if (look.decoration >= leaf_patterns) {
        sprite.group(Sprite(style.ornament).tinted(flower_colors[look.decoration - leaf_patterns]),
                     "");
    } else if (style.wall_drawing != nullptr) {
        sprite.add(style.wall_drawing, look.decoration % 2 == 0 ? "" : flipped);
    } else {
        sprite.add(fmt::format("hedge/leaves-{}", look.decoration));
    }
}

}  // namespace

std::string turned(Direction side) {
    return fmt::format("rotate({} 50 50)", 90 * index_of(side));
}

TileLook TileLook::at(const Grid& grid, Point place) {
    const Tile tile = grid.at(place);
    if (tile != Tile::Wall) {
        return {tile, 0, static_cast<std::uint8_t>((place.x + place.y) % 2)};
    }

    const auto is_hedge = [&grid](Point other) {
        return !grid.is_open(other) && !grid.is_outside(other);
    };
    unsigned joins = 0;
    unsigned outside = 0;
    for (const Direction side : all_directions) {
        const Direction next = clockwise(side);
        const bool has_floor = grid.is_open(place + side) || grid.is_open(place + next) ||
                               grid.is_open(place + side + next);
        const bool may_be_outside = grid.is_outlined() || !grid.contains(place + side + next);
        outside |= may_be_outside && !has_floor ? 1U << index_of(side) : 0U;
        if (is_hedge(place + side)) {
            const bool solid = is_hedge(place + next) && is_hedge(place + side + next);
            joins |= (solid ? 0x11U : 0x01U) << index_of(side);
        }
    }
    return {tile, static_cast<std::uint8_t>(joins), static_cast<std::uint8_t>(decoration_at(place)),
            static_cast<std::uint8_t>(outside)};
}

Sprite tile_sprite(TileLook look, const SceneStyle& style, Color outside) {
    Sprite sprite = Sprite().style(fmt::format("worlds/{}", style.name)).add("tiles/floor");
    for (const Direction side : all_directions) {
        if ((look.outside >> index_of(side) & 1U) != 0) {
            sprite.group(Sprite()
                             .add("tiles/quarter", turned(side) + "translate(-0.5 -0.5)")
                             .tinted(outside),
                         "");
        }
    }
    if (look.tile == Tile::Wall) {
        add_hedge(sprite, look, style);
        return sprite;
    }
    if (style.floor_drawing != nullptr) {
        sprite.add(style.floor_drawing);
        // Boards and shingles run on from tile to tile, and the player has to count the tiles.
        if (style.square_walls && look.decoration == 0) {
            sprite.add("tiles/shade");
        }
    } else if (look.tile == Tile::Floor && look.decoration == 0) {
        sprite.add("tiles/checker");
    }
    if (look.tile == Tile::Mud) {
        sprite.add(style.mud_drawing, look.decoration == 0 ? "" : flipped);
    }
    return sprite;
}

unsigned angle_step(Vec2 heading) {
    return static_cast<unsigned>(
               engine::round_to_int(std::atan2(heading.y, heading.x) * 12 / std::numbers::pi) +
               24) %
           24;
}

Sprite paw_sprite(unsigned angle, Color color) {
    const Sprite paw = Sprite().add("marks/paw", fmt::format("rotate({} 50 50)", 15 * angle + 90));
    // A white rim makes it clear on dark roofs too.
    return Sprite()
        .group(paw, R"(fill="#ffffff" stroke="#ffffff" stroke-width="8")")
        .group(paw.tinted(color), "");
}

}  // namespace catmaze
