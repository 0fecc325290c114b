#include "game/rules/adventure/soundness.hpp"

#include <set>

#include "game/maze/tiles/distance_map.hpp"

namespace catmaze {
namespace {

/// A walker who believes that each move takes the cat one tile.
struct PlainWalker {
    const TurnRules& rules;
    DistanceMap to_mouse;
    std::set<std::tuple<std::uint64_t, int, int>> tried;

    bool wins(const Position& position, Point believed, int budget) {
        if (position.won()) {
            return budget >= 0;
        }
        const Grid& grid = rules.maze().grid();
        if (!tried.emplace(position.packed(), grid.index_of(believed), budget).second) {
            return false;
        }
        return std::ranges::any_of(grid.exits(believed), [&](Direction move) {
            const Outcome outcome = rules.play(position, move_command(move));
            return to_mouse.at(believed + move) < to_mouse.at(believed) &&
                   wins(outcome.after, believed + move, budget - outcome.cost);
        });
    }
};

}  // namespace

bool plain_walk_makes_par(const TurnRules& rules, int par) {
    const Maze& maze = rules.maze();
    PlainWalker walker{rules, DistanceMap(maze.grid(), maze.goal())};
    return walker.wins(rules.start(), maze.start, par);
}

std::vector<Simplified> without_each_idea(const Maze& maze) {
    std::vector<Simplified> all;
    const auto add = [&](std::string_view idea, World world, auto remove) {
        Maze simpler = maze;
        remove(simpler);
        if (simpler != maze && std::ranges::count(all, idea, &Simplified::idea) == 0) {
            all.push_back({idea, world, std::move(simpler)});
        }
    };

    add("mud", World::Garden, [](Maze& dry) {
        for (const Point tile : points_in(dry.grid().size())) {
            if (dry.grid().at(tile) == Tile::Mud) {
                dry.grid().set(tile, Tile::Floor);
            }
        }
    });
    add("runner", World::Rooftops, [](Maze& calm) { calm.grid().pieces.mouse_runs = false; });
    for (const PieceInfo& row : all_pieces) {
        // Without doors, keys do nothing, so the two are one idea.
        if (row.piece.kind != Piece::Kind::Key) {
            add(row.name, row.world,
                [&row](Maze& bare) { bare.grid().pieces.remove_all(row.piece.kind); });
        }
    }
    return all;
}

bool is_best_plan(const Maze& maze, const Plan& plan) {
    const TurnRules rules(std::make_shared<const Maze>(maze));
    Position position = rules.start();
    int cost = 0;
    for (const Outcome& outcome : outcomes_of(rules, position, plan)) {
        if (!outcome.moved()) {
            return false;
        }
        position = outcome.after;
        cost += outcome.cost;
    }
    // A daily puzzle must be the same on every system, whatever that system's own limit.
    constexpr int limit = 500'000;
    return position.won() &&
           solve_level_fully(rules, {.from = rules.start(), .limit = limit}).cost() == cost;
}

}  // namespace catmaze
