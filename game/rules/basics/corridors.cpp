#include "game/rules/basics/corridors.hpp"

#include "game/maze/tiles/grid.hpp"

namespace catmaze {
namespace {

// Round a corner is two cells, each of which is two steps in a maze of tiles.
constexpr int cells_round_a_corner = 2;
constexpr int longest_click = 400;
constexpr double snap_distance = 0.95;

/// The way on that bends least, if that is hardly at all. It may follow a ring of a round maze.
std::optional<Way> way_straight_on(const Board& board, Way arrival) {
    constexpr double least_cosine = 0.85;
    const Vec2 behind = board.heading(arrival.to, arrival.back);
    for (const Way way : board.ways(arrival.to)) {
        if (-dot(behind, board.heading(arrival.to, way.exit)) > least_cosine) {
            return way;
        }
    }
    return std::nullopt;
}

/// The places that a click may reach, as a tree of moves from the cat.
class Reachable {
public:
    Reachable(const Board& board, Point cat) : board_(board), nodes_{{{cat}, 0, 0}} {
        add_nearby();
        for (const Way first : board.ways(cat)) {
            add_walk(first, way_straight_on);
            add_walk(first, way_on);
        }
    }

    std::optional<std::vector<Exit>> moves_toward(Vec2 pointer) const {
        const auto rank = [&](const Node& node) {
            return std::pair{length(board_.centre(node.place()) - pointer), node.depth};
        };
        const Node* node = &*std::ranges::min_element(nodes_, {}, rank);
        if (rank(*node).first > snap_distance) {
            return std::nullopt;
        }
        std::vector<Exit> moves;
        for (; node->depth > 0; node = &nodes_[node->parent]) {
            moves.push_back(node->arrival.exit);
        }
        std::ranges::reverse(moves);
        return moves;
    }

    std::vector<Point> places() const {
        std::vector<Point> all;
        for (const Node& node : nodes_) {
            all.push_back(node.place());
        }
        return all;
    }

private:
    struct Node {
        Way arrival;
        std::size_t parent;
        int depth;

        Point place() const { return arrival.to; }
    };

    void add(std::size_t parent, Way way) {
        nodes_.push_back({way, parent, nodes_[parent].depth + 1});
    }

    void add_nearby() {
        const int most_steps =
            board_.as_grid() != nullptr ? 2 * cells_round_a_corner : cells_round_a_corner;
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const Node node = nodes_[index];
            for (const Way way : board_.ways(node.place())) {
                const bool known = std::ranges::count(nodes_, way.to, &Node::place) > 0;
                if (!known && node.depth < most_steps) {
                    add(index, way);
                }
            }
        }
    }

    void add_walk(Way first, auto choose_next) {
        std::size_t index = 0;
        for (std::optional<Way> way = first; way && nodes_[index].depth < longest_click;
             way = choose_next(board_, *way)) {
            add(index, *way);
            index = nodes_.size() - 1;
        }
    }

    const Board& board_;
    std::vector<Node> nodes_;
};

}  // namespace

std::optional<Way> way_on(const Board& board, Way arrival) {
    const WayList ways = board.ways(arrival.to);
    if (ways.size() != 2) {
        return std::nullopt;
    }
    return ways[0].exit == arrival.back ? ways[1] : ways[0];
}

std::optional<std::vector<Exit>> moves_to_click(const Board& board, Point cat, Vec2 pointer) {
    return Reachable(board, cat).moves_toward(pointer);
}

std::vector<Point> places_to_click(const Board& board, Point cat) {
    return Reachable(board, cat).places();
}

std::optional<std::vector<Exit>> moves_in_line(const Grid& grid, Point cat, Point target) {
    if (target.x != cat.x && target.y != cat.y) {
        return std::nullopt;
    }
    std::vector<Exit> moves;
    for (const Direction way = direction_between(cat, target);
         cat != target && grid.is_open(cat + way); cat = cat + way) {
        moves.push_back(exit_of(way));
    }
    return moves;
}

std::optional<std::vector<Exit>> moves_round_a_corner(const Grid& grid, Point cat, Point target) {
    std::optional<std::vector<Exit>> best;
    int lowest_cost = 0;
    for (const Point corner : {Point{target.x, cat.y}, Point{cat.x, target.y}}) {
        std::vector<Exit> moves = moves_in_line(grid, cat, corner).value();
        const std::vector<Exit> onward = moves_in_line(grid, corner, target).value();
        moves.insert(moves.end(), onward.begin(), onward.end());
        if (std::ssize(moves) < manhattan(cat, target)) {
            continue;
        }

        int cost = 0;
        for (Point place = cat; const Exit move : moves) {
            place = place + direction_of(move);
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
