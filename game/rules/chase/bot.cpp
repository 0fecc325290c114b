#include "game/rules/chase/bot.hpp"

#include "game/maze/solvers/frontier.hpp"
#include "game/maze/solvers/solver.hpp"

namespace catmaze {
namespace {

constexpr int never = 100'000;

/// For each tile, in how many ticks a dog could be there.
class Danger {
public:
    explicit Danger(const Field& field) : field_(field) {
        for (const ChaseDog& dog : field.dogs) {
            maps_.emplace_back(field.arena.grid, dog.body.nearest_tile(),
                               DistanceMap::Count::Moves);
        }
    }

    int at(Point place) const {
        int soonest = never;
        for (std::size_t index = 0; index < maps_.size(); ++index) {
            const ChaseDog& dog = field_.dogs[index];
            const int moves = maps_[index].at(place);
            const int walk = std::max(0, moves - 1) * parts_a_tile / field_.rules.dog_speed;
            if (moves == 0 && dog.state != ChaseDog::State::Frightened) {
                return 0;
            }
            const bool naps_first = dog.state == ChaseDog::State::Hunting && walk > dog.ticks_left;
            soonest =
                std::min(soonest, until_it_hunts(dog) + walk + (naps_first ? field_.rules.nap : 0));
        }
        return soonest;
    }

private:
    int until_it_hunts(const ChaseDog& dog) const {
        if (dog.state == ChaseDog::State::Hunting) {
            return 0;
        }
        return dog.ticks_left + (dog.state == ChaseDog::State::Waking ? 0 : field_.rules.warning);
    }

    const Field& field_;
    std::vector<DistanceMap> maps_;
};

/// How much the bot would like to be on a tile in `ticks`, with `lead` ticks to spare over the
/// dogs.
int appeal_of(const Field& field, Point place, int ticks, int lead) {
    constexpr int lead_to_feel_safe = 22;
    const bool has_mouse = std::ranges::any_of(field.mice, [place](const ChaseMouse& mouse) {
        return !mouse.caught && mouse.body.nearest_tile() == place;
    });
    if (has_mouse && lead >= lead_to_feel_safe) {
        return 3 * never - ticks;
    }
    if (field.catnip_ticks == 0 && std::ranges::count(field.catnips, place) > 0) {
        return 2 * never - ticks;
    }
    return ticks + 2 * std::min(lead, 120);
}

}  // namespace

std::optional<Command> bot_command(const ChaseGame& game, int player) {
    constexpr int ticks_between_looks = 4;
    constexpr int least_lead = 4;
    if (game.phase() != ChaseGame::Phase::Playing ||
        game.score().ticks % ticks_between_looks != 0) {
        return std::nullopt;
    }

    const Field& field = game.field();
    const Grid& grid = field.arena.grid;
    const Mover& cat = field.cats[player].body;
    const Mover& partner = field.cats[field.cats.size() - 1 - player].body;
    const Danger danger(field);

    // Each tile remembers the first command on the way to it. From between two tiles, the search
    // starts at both, and the command for the one ahead is not known until the step after.
    Frontier<std::optional<Direction>> frontier(grid.padded().size());
    const auto offer = [&](Point place, std::optional<Direction> first, int ticks) {
        const bool is_free = &partner == &cat || place != partner.nearest_tile();
        if (is_free && ticks + least_lead <= danger.at(place) &&
            frontier.improves(grid.index_of(place), ticks)) {
            frontier.open(grid.index_of(place), first, ticks, ticks);
        }
    };
    const int ticks_a_tile = parts_a_tile / field.rules.cat_speed;
    if (cat.on_tile()) {
        frontier.open(grid.index_of(cat.tile), std::nullopt, 0, 0);
    } else {
        offer(cat.next_tile(), std::nullopt, (parts_a_tile - cat.progress) / field.rules.cat_speed);
        // Turning round costs a little extra, or the bot would dither between two mice.
        offer(cat.tile, opposite(cat.heading),
              cat.progress / field.rules.cat_speed + ticks_a_tile / 2);
    }

    std::optional<Direction> choice;
    int best_appeal = -1;
    while (const auto reached = frontier.take()) {
        const Point place = grid.place_of(reached->node);
        const std::optional<Direction> first = frontier.came_by(reached->node);
        if (const int appeal = appeal_of(field, place, reached->g, danger.at(place) - reached->g);
            appeal > best_appeal) {
            best_appeal = appeal;
            choice = first;
        }
        for (const Direction way : grid.exits(place)) {
            offer(place + way, first.value_or(way),
                  reached->g + ticks_a_tile * (grid.at(place + way) == Tile::Mud ? 2 : 1));
        }
    }
    return choice ? std::optional{move_command(*choice)} : std::nullopt;
}

std::optional<Command> command_toward(const Grid& grid, const Mover& cat, Point target) {
    const std::optional<Route> route =
        solve(default_solver(), grid, {cat.next_tile(), target}).route;
    if (!route || route->moves.empty()) {
        return std::nullopt;
    }
    return move_command(route->moves.front());
}

}  // namespace catmaze
