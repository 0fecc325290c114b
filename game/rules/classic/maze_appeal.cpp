#include "game/rules/classic/maze_appeal.hpp"

#include <utility>

#include "engine/core/text/text.hpp"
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

}  // namespace

MazeAppeal appeal_of(const Maze& maze) {
    const Board& board = maze.board();
    const Route route = cheapest_route(board, maze.start, maze.goal()).value();
    MazeAppeal appeal{static_cast<int>(route.moves.size()),
                      count_decisions(board, maze.start, route)};

    Point place = maze.start;
    Point before = maze.start;
    for (const Exit move : route.moves) {
        for (const Way way : board.ways(place)) {
            const bool is_wrong = way.exit != move && way.to != before;
            appeal.temptations += is_wrong && is_tempting(board, place, way, maze.goal()) ? 1 : 0;
        }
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
