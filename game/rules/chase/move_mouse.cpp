#include "game/rules/chase/field.hpp"

namespace catmaze {
namespace {

// In moves along the paths: a cat on the other side of a hedge is no cause for alarm.
constexpr int notices_within = 6;
constexpr int calms_beyond = 9;

bool is_occupied(const Field& field, const ChaseMouse& self, Point place) {
    const auto stands_there = [place](const auto& other) {
        return other.body.nearest_tile() == place;
    };
    return std::ranges::any_of(field.dogs, stands_there) ||
           std::ranges::any_of(field.mice, [&](const ChaseMouse& other) {
               return &other != &self && !other.caught && stands_there(other);
           });
}

/// Calm, it goes any way but back. Alarmed, it goes whichever way leads farther from the cat, and
/// cowers where none does.
std::optional<Direction> choose_mouse_way(Field& field, const ChaseMouse& mouse, const Mover& at) {
    DirectionList free;
    DirectionList good;
    for (const Direction way : field.arena.grid.exits(at.tile)) {
        if (is_occupied(field, mouse, at.tile + way)) {
            continue;
        }
        free.add(way);
        const bool leads_away = field.moves_to_cat(at.tile + way) > field.moves_to_cat(at.tile);
        if (mouse.alarmed ? leads_away : way != opposite(at.heading)) {
            good.add(way);
        }
    }
    const DirectionList& choices = good.empty() && !mouse.alarmed ? free : good;
    return choices.empty() ? std::nullopt : std::optional{field.dice.pick(choices)};
}

/// Running out of breath is what makes every mouse catchable, however fast.
void breathe(const WaveRules& rules, ChaseMouse& mouse) {
    if (mouse.winded > 0) {
        --mouse.winded;
    } else if (mouse.alarmed && ++mouse.fled == rules.stamina) {
        mouse.fled = 0;
        mouse.winded = rules.stamina / 2;
    }
}

}  // namespace

void move_mouse(Field& field, ChaseMouse& mouse) {
    const int distance = field.moves_to_cat(mouse.body.nearest_tile());
    mouse.alarmed = distance <= (mouse.alarmed ? calms_beyond : notices_within);
    breathe(field.rules, mouse);

    Mover next = mouse.body;
    if (mouse.alarmed) {
        field.turn_from_cats(next);
    }
    const bool flees = mouse.alarmed && mouse.winded == 0;
    next.advance(field.arena.grid, flees ? field.rules.fleeing_speed : field.rules.strolling_speed,
                 [&](const Mover& at) { return choose_mouse_way(field, mouse, at); });

    if (!field.bars_animal(mouse.body, next)) {
        mouse.body = next;
    } else if (!mouse.alarmed) {
        mouse.body.reverse();
    }
}

}  // namespace catmaze
