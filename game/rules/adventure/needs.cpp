#include "game/rules/adventure/needs.hpp"

#include <algorithm>

#include "game/maze/tiles/sparse_tiles.hpp"

namespace catmaze {

Needs needs_at(const TurnRules& rules, const Position& position) {
    const Grid& grid = rules.maze().grid();
    Needs needs{rules.fish_left(position)};

    // Flood from the mouse, as far as the closed doors, against the way that flaps lead.
    SparseTiles seen(grid.size());
    std::vector<Point> waiting{position.mouse};
    while (!waiting.empty()) {
        const Point place = waiting.back();
        waiting.pop_back();
        if (!grid.is_open(place) || seen.at(place) != 0) {
            continue;
        }
        seen.set(place, 1);

        const std::optional<Piece> piece = rules.piece_at(position, place);
        const bool is_door = piece && piece->kind == Piece::Kind::Door;
        if (place == position.cat || (is_door && rules.keys_held(position, piece->variant) > 0)) {
            return {needs.fish};
        }
        if (is_door) {
            needs.keys.push_back(piece->variant);
            continue;
        }

        waiting.push_back(rules.landing(place));
        for (const Direction side : all_directions) {
            const std::optional<Piece> beside = rules.maze().pieces().at(place + side);
            if (!beside || beside->kind != Piece::Kind::Flap || beside->way() == opposite(side)) {
                waiting.push_back(place + side);
            }
        }
    }

    std::ranges::sort(needs.keys);
    needs.keys.erase(std::unique(needs.keys.begin(), needs.keys.end()), needs.keys.end());
    return needs;
}

}  // namespace catmaze
