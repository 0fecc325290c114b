#include "game/rules/basics/corridors.hpp"

namespace catmaze {
namespace {

constexpr int steps_round_a_corner = 4;
constexpr int longest_click = 400;
constexpr double snap_distance = 0.95;

/// The tiles that a click may reach, as a tree of moves from the cat.
class Reachable {
public:
    Reachable(const Grid& grid, Point cat) : grid_(grid), nodes_{{cat, Direction::Right, 0, 0}} {
        add_nearby();
        for (const Direction first : grid.exits(cat)) {
            add_walk(first, [](Point, Direction heading) { return std::optional{heading}; });
            add_walk(first, [&](Point at, Direction heading) { return way_on(grid, at, heading); });
        }
    }

    std::optional<std::vector<Direction>> moves_toward(engine::Vec2 pointer) const {
        const auto rank = [pointer](const Node& node) {
            const engine::Vec2 gap = centre_of(node.place) - pointer;
            return std::pair{std::hypot(gap.x, gap.y), node.depth};
        };
        const Node* node = &*std::ranges::min_element(nodes_, {}, rank);
        if (rank(*node).first > snap_distance) {
            return std::nullopt;
        }
        std::vector<Direction> moves;
        for (; node->depth > 0; node = &nodes_[node->parent]) {
            moves.push_back(node->came_by);
        }
        std::ranges::reverse(moves);
        return moves;
    }

private:
    struct Node {
        Point place;
        Direction came_by;
        std::size_t parent;
        int depth;
    };

    void add(std::size_t parent, Direction move) {
        nodes_.push_back({nodes_[parent].place + move, move, parent, nodes_[parent].depth + 1});
    }

    void add_nearby() {
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const Node node = nodes_[index];
            for (const Direction move : grid_.exits(node.place)) {
                const bool known = std::ranges::count(nodes_, node.place + move, &Node::place) > 0;
                if (!known && node.depth < steps_round_a_corner) {
                    add(index, move);
                }
            }
        }
    }

    void add_walk(Direction first, auto choose_next) {
        std::size_t index = 0;
        std::optional<Direction> move = first;
        while (move && grid_.is_open(nodes_[index].place + *move) &&
               nodes_[index].depth < longest_click) {
            add(index, *move);
            index = nodes_.size() - 1;
            move = choose_next(nodes_[index].place, *move);
        }
    }

    const Grid& grid_;
    std::vector<Node> nodes_;
};

}  // namespace

std::optional<Direction> way_on(const Grid& grid, Point place, Direction heading) {
    const DirectionList exits = grid.exits(place);
    if (exits.size() != 2) {
        return std::nullopt;
    }
    return exits[0] == opposite(heading) ? exits[1] : exits[0];
}

std::optional<std::vector<Direction>> moves_to_click(const Grid& grid, Point cat,
                                                     engine::Vec2 pointer) {
    return Reachable(grid, cat).moves_toward(pointer);
}

std::optional<std::vector<Direction>> moves_in_line(const Grid& grid, Point cat, Point target) {
    if (target.x != cat.x && target.y != cat.y) {
        return std::nullopt;
    }
    std::vector<Direction> moves;
    for (const Direction way = direction_between(cat, target);
         cat != target && grid.is_open(cat + way); cat = cat + way) {
        moves.push_back(way);
    }
    return moves;
}

std::optional<std::vector<Direction>> moves_round_a_corner(const Grid& grid, Point cat,
                                                           Point target) {
    std::optional<std::vector<Direction>> best;
    int lowest_cost = 0;
    for (const Point corner : {Point{target.x, cat.y}, Point{cat.x, target.y}}) {
        std::vector<Direction> moves = moves_in_line(grid, cat, corner).value();
        const std::vector<Direction> onward = moves_in_line(grid, corner, target).value();
        moves.insert(moves.end(), onward.begin(), onward.end());
        if (std::ssize(moves) < manhattan(cat, target)) {
            continue;
        }

        int cost = 0;
        for (Point place = cat; const Direction move : moves) {
            place = place + move;
            cost += cost_to_enter(grid.at(place));
        }
        if (!best || cost < lowest_cost) {
            best = std::move(moves);
            lowest_cost = cost;
        }
    }
    return best;
}

}  // namespace catmaze
