#include "game/rules/basics/corridors.hpp"
#include "game/rules/chase/field.hpp"
#include "game/search/search.hpp"

namespace catmaze {
namespace {

using State = ChaseDog::State;

/// Where the cat will be in a few moves, if it keeps straight on wherever it can.
Point ahead_of(const Grid& grid, const Mover& cat) {
    constexpr int lead = 6;
    Point place = cat.nearest_tile();
    Direction way = cat.heading;
    for (int step = 0; step < lead; ++step) {
        if (!grid.is_open(place + way)) {
            const std::optional<Way> bend = way_on(grid, square_way(place + opposite(way), way));
            if (!bend) {
                break;
            }
            way = direction_of(bend->exit);
        }
        place = place + way;
    }
    return place;
}

Point mouse_in_most_danger(const Field& field) {
    const auto safety = [&field](const ChaseMouse& mouse) {
        return mouse.caught ? DistanceMap::unreachable
                            : field.moves_to_cat(mouse.body.nearest_tile());
    };
    return std::ranges::min(field.mice, {}, safety).body.nearest_tile();
}

/// Each breed has its habit, until a cat is near enough to go for.
Point aim_of(const Field& field, Breed breed, Point from) {
    constexpr int pouncing_distance = 4;
    const Mover& cat = field.nearest_cat(from).body;
    if (breed == Breed::Hound || field.moves_to_cat(from) <= pouncing_distance) {
        return cat.nearest_tile();
    }
    const Point aim =
        breed == Breed::Poodle ? ahead_of(field.arena.grid, cat) : mouse_in_most_danger(field);
    return aim == from ? cat.nearest_tile() : aim;
}

/// By A*: round the other dogs and any mouse that is underfoot, if there is such a way.
std::vector<Point> plan_route(const Field& field, const ChaseDog& dog, Point from) {
    const Point aim = aim_of(field, dog.breed, from);
    Grid clear = field.arena.grid;
    const auto avoid = [&](Point place) {
        if (place != from && place != aim) {
            clear.set(place, Tile::Wall);
        }
    };
    for (const ChaseDog& other : field.dogs) {
        if (&other != &dog) {
            avoid(other.body.nearest_tile());
        }
    }
    for (const ChaseMouse& mouse : field.mice) {
        if (!mouse.caught && manhattan(mouse.body.nearest_tile(), from) <= 1) {
            avoid(mouse.body.nearest_tile());
        }
    }

    // Stored games depend on which of several equal routes this finds.

    std::optional<Route> route = cheapest_route(clear, from, aim);
    if (!route) {
        route = cheapest_route(field.arena.grid, from, aim);
    }
    return places_along(field.arena.grid, route.value(), from);
}

std::optional<Direction> way_of_hunt(const Field& field, ChaseDog& dog, Point from) {
    dog.route = plan_route(field, dog, from);
    if (dog.route.size() > 1) {
        return direction_between(from, dog.route[1]);
    }
    // The cat is on its way off this very tile.
    const Mover& cat = field.nearest_cat(from).body;
    return cat.on_tile() ? std::nullopt
                         : std::optional{cat.tile == from ? cat.heading : opposite(cat.heading)};
}

std::optional<Direction> way_of_flight(const Field& field, Point from) {
    for (const Direction way : field.arena.grid.exits(from)) {
        if (field.moves_to_cat(from + way) > field.moves_to_cat(from)) {
            return way;
        }
    }
    return std::nullopt;
}

/// A nap, a warning and a hunt, round and round. A fright ends in a nap too.
void keep_routine(const WaveRules& rules, ChaseDog& dog) {
    if (--dog.ticks_left > 0) {
        return;
    }
    switch (dog.state) {
        case State::Napping:
            dog.begin(State::Waking, rules.warning);
            break;
        case State::Waking:
            dog.begin(State::Hunting, rules.hunt);
            break;
        case State::Hunting:
            dog.begin(State::Napping, rules.nap);
            break;
        case State::Frightened:
            dog.begin(State::Napping, rules.warning);
            break;
    }
}

}  // namespace

void move_dog(Field& field, ChaseDog& dog) {
    constexpr int patience = 20;
    keep_routine(field.rules, dog);
    // The route is on show during the warning, and from the first tick of the hunt.
    if (dog.state == State::Waking || (dog.state == State::Hunting && dog.route.empty())) {
        dog.route = plan_route(field, dog, dog.body.next_tile());
    }
    if (dog.lies_still()) {
        return;
    }

    const bool hunts = dog.state == State::Hunting;
    Mover next = dog.body;
    if (!hunts) {
        field.turn_from_cats(next);
    }
    next.advance(field.arena.grid, hunts ? field.rules.dog_speed : field.rules.fleeing_speed,
                 [&](const Mover& at) {
                     return hunts ? way_of_hunt(field, dog, at.tile)
                                  : way_of_flight(field, at.tile);
                 });

    if (!field.bars_animal(dog.body, next)) {
        dog.body = next;
        dog.stuck = 0;
    } else if (++dog.stuck % patience == 0) {
        dog.body.reverse();
    }
}

}  // namespace catmaze
