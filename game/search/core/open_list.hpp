#pragma once

#include <array>
#include <queue>
#include <string_view>
#include <tuple>

#include "game/maze/board/tile.hpp"

namespace catmaze {

/// Which of two open nodes that rank alike is taken first.
enum class Ties : std::uint8_t { Newest, Oldest, LowH };

inline constexpr std::array<std::string_view, 3> tie_names{"newest", "oldest", "low-h"};

constexpr std::string_view name_of(Ties ties) {
    return tie_names[static_cast<std::size_t>(ties)];
}

/// One way to a node.
struct Node {
    int id;
    int moves;
    Cost g;
};

/// Gives back the node with the lowest priority, and settles ties by a rule, so that the order is
/// the same on every platform.
class OpenList {
public:
    explicit OpenList(Ties ties) : ties_(ties) {}

    bool empty() const { return heap_.empty(); }
    const Node& front() const { return heap_.top().node; }
    void pop() { heap_.pop(); }

    void push(Node node, Cost priority, Cost h) {
        ++age_;
        heap_.push(
            {priority, ties_ == Ties::LowH ? h : 0, ties_ == Ties::Oldest ? age_ : -age_, node});
    }

private:
    struct Entry {
        Cost priority;
        Cost h;
        int turn;
        Node node;

        bool operator<(const Entry& other) const {
            return std::tie(priority, h, turn) > std::tie(other.priority, other.h, other.turn);
        }
    };

    Ties ties_;
    std::priority_queue<Entry> heap_;
    int age_ = 0;
};

}  // namespace catmaze
