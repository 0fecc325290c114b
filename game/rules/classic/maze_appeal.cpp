#include "game/rules/classic/maze_appeal.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/core/text/text.hpp"
#include "game/maze/cells/layout.hpp"
#include "game/rules/adventure/level_search.hpp"
#include "game/rules/classic/hiding.hpp"
#include "game/search/search.hpp"
#include "game/search/statistics.hpp"

namespace catmaze {
namespace {

/// Whether one can walk on for `moves` more without turning back.
bool goes_on(const Board& board, Way arrival, int moves) {
    const auto leads_on = [&](Way way) {
        return way.exit != arrival.back && goes_on(board, way, moves - 1);
    };
    return moves == 0 || std::ranges::any_of(board.ways(arrival.to), leads_on);
}

bool is_tempting(const Board& board, Point fork, Way turn, Point mouse) {
    constexpr int cells_at_a_glance = 2;
    const bool heads_for_mouse =
        dot(board.heading(fork, turn.exit), board.centre(mouse) - board.centre(fork)) > 0;
    return heads_for_mouse &&
           goes_on(board, turn,
                   board.as_grid() != nullptr ? 2 * cells_at_a_glance + 1 : cells_at_a_glance);
}

/// A best plan that stands still for a turn is cut short there, because Classic has no waiting.
/// One that takes long to find is empty.
Route best_route(const TurnRules& rules) {
    const Maze& maze = rules.maze();
    if (!maze.is_level()) {
        return cheapest_route(maze.board(), maze.start, maze.goal()).value();
    }
    Route route =
        solve_level_briefly(rules, rules.start()).value_or(SearchResult{}).route.value_or(Route{});
    const auto is_wait = [](Exit turn) { return all_turns[index_of(turn)] == Command::Wait; };
    route.moves.erase(std::ranges::find_if(route.moves, is_wait), route.moves.end());
    return route;
}

bool uses_twist(const TurnRules& rules, const Route& route) {
    constexpr int steps_of_a_chase = 5;
    const std::vector<Outcome> turns = outcomes_of(rules, rules.start(), plan_of(route));
    const auto mouse_ran = [](const Outcome& turn) {
        return turn.after.mouse != turn.before.mouse;
    };
    const auto meets_piece = [&rules](const Outcome& turn) {
        return rules.piece_at(turn.before, turn.to()).has_value();
    };
    // A key on the very first tile is one that found no dead end to lie in.
    return !turns.empty() && turns.back().after.won() && !meets_piece(turns.front()) &&
           (std::ranges::any_of(turns, meets_piece) ||
            std::ranges::count_if(turns, mouse_ran) >= steps_of_a_chase);
}

}  // namespace

MazeAppeal appeal_of(Maze made) {
    const TurnRules rules(std::make_shared<const Maze>(std::move(made)));
    const Maze& maze = rules.maze();
    const Board& board = maze.board();
    const Route route = best_route(rules);
    const int moves = static_cast<int>(route.moves.size());
    MazeAppeal appeal{.moves = moves,
                      .walk = maze.is_tiled() ? moves : engine::round_to_int(moves * cell_pitch),
                      .decisions = count_decisions(board, maze.start, route),
                      .hiding_places = static_cast<int>(hiding_places(rules).size()),
                      .uses_its_twist = maze.is_level() && uses_twist(rules, route)};

    Point place = maze.start;
    Point before = maze.start;
    for (const Exit move : route.moves) {
        for (const Way way : board.ways(place)) {
            const bool is_wrong = way.exit != move && way.to != before;
            appeal.temptations += is_wrong && is_tempting(board, place, way, maze.goal()) ? 1 : 0;
        }
        appeal.walk += board.at(place) == Tile::Mud ? 1 : 0;
        appeal.crossings += board.storey(place) != Storey::Ground ? 1 : 0;
        before = std::exchange(place, board.way(place, move).to);
    }

    if (board.count(Tile::Mud) > 0) {
        const Route shortest = search(maze, {&parse_solver("bfs")}).route.value();
        appeal.shortest_is_cheapest = shortest.moves.size() == route.moves.size();
    }
    return appeal;
}

}  // namespace catmaze
