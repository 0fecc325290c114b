#include "game/maze/generators/weave.hpp"

#include <algorithm>

#include "game/maze/basics/disjoint_sets.hpp"

namespace catmaze {

std::shared_ptr<const Layout> weave(Size cells, Rng& rng) {
    auto layout = std::make_shared<WovenLayout>(cells);
    DisjointSets connected(cells.count());

    const auto try_bridge = [&](Point cell) {
        if (!layout->has_room_for_bridge(cell)) {
            return;
        }
        const auto part_beside = [&](Direction side) {
            const Point next = cell + side;
            return connected.leader(next.y * cells.width + next.x);
        };
        const std::pair across =
            std::minmax({part_beside(Direction::Left), part_beside(Direction::Right)});
        const std::pair down =
            std::minmax({part_beside(Direction::Up), part_beside(Direction::Down)});
        if (across.first != across.second && down.first != down.second && across != down) {
            connected.join(across.first, across.second);
            connected.join(down.first, down.second);
            layout->add_bridge(cell, rng.coin() ? Bridge::Across : Bridge::Down);
        }
    };

    const int first_x = 1 + rng.below(cells.width - 2);
    try_bridge({first_x, 1 + rng.below(cells.height - 2)});
    constexpr int chance_of_a_bridge = 20;
    for (const Point cell : points_in(engine::Rect{1, 1, cells.width - 2, cells.height - 2})) {
        if (rng.percent(chance_of_a_bridge)) {
            try_bridge(cell);
        }
    }
    return layout;
}

}  // namespace catmaze
