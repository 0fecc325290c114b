#include "game/rules/chase/field.hpp"

namespace catmaze {

void move_cat(Field& field, ChaseCat& cat) {
    // A turn that comes just too late is still taken.
    constexpr int latest_turn = parts_a_tile / 5;
    const Grid& grid = field.arena.grid;

    Mover next = cat.body;
    if (cat.wanted == opposite(next.heading) && !next.on_tile()) {
        next.reverse();
    } else if (cat.wanted && next.progress <= latest_turn &&
               grid.is_open(next.tile + *cat.wanted)) {
        next.heading = *cat.wanted;
    }

    const int speed = field.catnip_ticks > 0 ? field.rules.catnip_speed : field.rules.cat_speed;
    next.advance(grid, speed, [&](const Mover& at) -> std::optional<Direction> {
        if (cat.wanted && grid.is_open(at.tile + *cat.wanted)) {
            return cat.wanted;
        }
        const bool goes_on = cat.walking && !cat.halts && grid.is_open(at.tile + at.heading);
        return goes_on ? std::optional{at.heading} : std::nullopt;
    });

    cat.walking = next.position() != cat.body.position() && !field.bars_cat(cat.body, next);
    if (cat.walking) {
        cat.body = next;
    }
}

}  // namespace catmaze
