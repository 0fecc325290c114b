#include "game/rules/adventure/level_heuristic.hpp"

namespace catmaze {
namespace {

constexpr int out_of_reach = 1'000'000;

}  // namespace

LevelHeuristic::LevelHeuristic(const TurnRules& rules)
    : rules_(rules),
      grid_(rules.maze().grid()),
      fish_(rules.maze().pieces().places_of({Piece::Kind::Fish})),
      ways_in_(grid_.padded().size()),
      distances_(grid_.padded().size()) {
    grid_.each_place([this](Point place) { add_moves_from(place); });
}

std::optional<int> LevelHeuristic::operator()(const Position& position) {
    const bool mouse_runs = rules_.maze().pieces().mouse_runs;
    const int gap = distance(position.cat, position.mouse);
    if (gap >= out_of_reach) {
        return std::nullopt;
    }

    // A running mouse may come the cat's way, and so close half of the gap itself.
    int least = mouse_runs ? (gap + 1) / 2 : gap;
    for (const Point fish : fish_) {
        if (rules_.piece_at(position, fish)) {
            const int onward = mouse_runs ? 0 : distance(fish, position.mouse);
            least = std::max(least, distance(position.cat, fish) + onward);
        }
    }
    return least < out_of_reach ? std::optional{least} : std::nullopt;
}

void LevelHeuristic::add_moves_from(Point place) {
    for (const Direction move : all_directions) {
        for (Point next = place + move; grid_.is_open(next); next = next + move) {
            ways_in_[grid_.index_of(rules_.landing(next))].push_back(grid_.index_of(place));
            if (rules_.piece_at({}, next) != Piece{Piece::Kind::Ice}) {
                break;
            }
        }
    }
}

int LevelHeuristic::distance(Point from, Point to) {
    std::optional<Flood<int>>& table = distances_[grid_.index_of(to)];
    if (!table) {
        table = distances_to(to);
    }
    return std::min(table->cost(grid_.index_of(from)), out_of_reach);
}

/// Dijkstra's search, backward.
Flood<int> LevelHeuristic::distances_to(Point target) const {
    // A running mouse that left the mud would close the gap by more than one, so mud is left out.
    const bool counts_mud = !rules_.maze().pieces().mouse_runs;
    Flood<int> flood(ways_in_.size());
    flood.offer(grid_.index_of(target), 0);
    flood.spread([&](int node, auto visit) {
        for (const int from : ways_in_[node]) {
            visit(from, counts_mud ? cost_to_enter(grid_.padded()[node]) : floor_cost);
        }
    });

    return flood;
}

}  // namespace catmaze
