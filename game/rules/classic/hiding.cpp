#include "game/rules/classic/hiding.hpp"

#include <algorithm>
#include <unordered_set>

#include "game/maze/basics/rng.hpp"
#include "game/maze/tiles/sparse_tiles.hpp"

namespace catmaze {
namespace {

/// Marks every place that the mouse can be driven to.
SparseTiles places_of_the_mouse(const TurnRules& rules) {
    SparseTiles places(rules.maze().board().size());
    places.set(rules.start().mouse, 1);
    if (!rules.maze().pieces().mouse_runs) {
        return places;
    }

    std::unordered_set<std::uint64_t> known;
    for (std::vector<Position> waiting{rules.start()}; !waiting.empty();) {
        const Position position = waiting.back();
        waiting.pop_back();
        places.set(position.mouse, 1);
        for (const Direction move : all_directions) {
            const Position next = rules.play(position, move_command(move)).after;
            if (known.insert(next.packed()).second) {
                waiting.push_back(next);
            }
        }
    }
    return places;
}

}  // namespace

std::vector<Point> hiding_places(const TurnRules& rules) {
    constexpr std::size_t most_places_searched = 2000;
    const Maze& maze = rules.maze();
    SparseTiles closed = places_of_the_mouse(rules);
    closed.set(maze.start, 1);

    std::vector<Point> reached{maze.start};
    std::vector<Point> dead_ends;
    for (std::size_t next = 0; next < std::min(reached.size(), most_places_searched); ++next) {
        const Point place = reached[next];
        const WayList ways = maze.board().ways(place);
        if (ways.size() == 1 && place != maze.start && !maze.pieces().at(place)) {
            dead_ends.push_back(place);
        }
        for (const Way way : ways) {
            if (closed.at(way.to) == 0) {
                closed.set(way.to, 1);
                reached.push_back(way.to);
            }
        }
    }
    return dead_ends;
}

std::vector<Hidden> hide_things(const TurnRules& rules, std::uint64_t seed, bool with_kitten) {
    const std::vector<Point> places = hiding_places(rules);
    const int room = static_cast<int>(places.size());
    const int count = std::min(room, treasures_in_a_maze + (with_kitten ? 1 : 0));

    Rng rng(seed);
    std::vector<Hidden> things;
    for (int index = 0; index < count; ++index) {
        const int first = room * index / count;
        const int beyond = room * (index + 1) / count;
        things.push_back({places[first + rng.below(beyond - first)],
                          with_kitten && index == 0 ? Find::Kitten : Find::Treasure});
    }
    return things;
}

}  // namespace catmaze
