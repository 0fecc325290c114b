#include "game/rules/classic/maze_appeal.hpp"

#include <utility>

#include "engine/core/text/text.hpp"
#include "game/maze/solvers/solver.hpp"
#include "game/maze/solvers/statistics.hpp"

namespace catmaze {
namespace {

/// Whether one can walk on for `moves` more without turning back.
bool goes_on(Places places, Way arrival, int moves) {
    const auto leads_on = [&](Way way) {
        return way.exit != arrival.back && goes_on(places, way, moves - 1);
    };
    return moves == 0 || std::ranges::any_of(places.ways(arrival.to), leads_on);
}

bool is_tempting(Places places, Point fork, Way turn, Point mouse) {
    constexpr int cells_at_a_glance = 2;
    const bool heads_for_mouse =
        dot(places.heading(fork, turn.exit), places.centre(mouse) - places.centre(fork)) > 0;
    return heads_for_mouse &&
           goes_on(places, turn,
                   places.grid() != nullptr ? 2 * cells_at_a_glance + 1 : cells_at_a_glance);
}

}  // namespace

MazeAppeal appeal_of(const Maze& maze) {
    const Places places = maze.places();
    const Route route = solve(default_solver(), places, {maze.start, maze.goal}).route.value();
    MazeAppeal appeal{static_cast<int>(route.moves.size()),
                      count_decisions(places, maze.start, route)};

    Point place = maze.start;
    Point before = maze.start;
    for (const Exit move : route.moves) {
        for (const Way way : places.ways(place)) {
            const bool is_wrong = way.exit != move && way.to != before;
            appeal.temptations += is_wrong && is_tempting(places, place, way, maze.goal) ? 1 : 0;
        }
        appeal.crossings += places.storey(place) != Storey::Ground ? 1 : 0;
        before = std::exchange(place, places.way(place, move).to);
    }

    if (places.count(Tile::Mud) > 0) {
        const Route shortest =
            solve(*engine::find_named(all_solvers(), "bfs"), places, {maze.start, maze.goal})
                .route.value();
        appeal.shortest_is_cheapest = shortest.moves.size() == route.moves.size();
    }
    return appeal;
}

}  // namespace catmaze
