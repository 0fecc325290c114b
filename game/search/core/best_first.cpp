#include "game/search/core/best_first.hpp"

namespace catmaze {

// A*, and with it Dijkstra's, greedy, breadth-first and depth-first search. Each takes the open
// node with the lowest priority, again and again. g is the cost from the start to a node, and h is
// a guess at the cost from there to the goal.

using Event = SearchEvent::Kind;

BestFirstSearch::BestFirstSearch(Problem& problem, Strategy strategy, SearchObserver* observer)
    : problem_(problem),
      strategy_(strategy),
      observer_(observer),
      open_(strategy.ties),
      tree_(problem) {
    for (const int start : problem.starts()) {
        offer({.id = start, .moves = 0, .g = 0}, std::nullopt);
    }
}

SearchResult BestFirstSearch::run() {
    SearchResult result;
    while (const std::optional<Node> node = next()) {
        take(*node);
        // Only now is the goal's g sure to be the lowest. When it was first seen, it might not be.
        if (problem_.is_goal(node->id)) {
            result.route = problem_.route_through(tree_.path_to(node->id));
            break;
        }
        if (problem_.is_too_much_work()) {
            result.gave_up = true;
            break;
        }
        expand(*node);
        ++result.expanded;
    }
    return result;
}

std::optional<Node> BestFirstSearch::next() {
    // A heap cannot change an entry, so one that has been bettered is dropped here instead.
    for (; !open_.empty(); open_.pop()) {
        const Node node = open_.front();
        if (!tree_.is_closed(node.id) && node.g == tree_.g(node.id)) {
            return node;
        }
    }
    return std::nullopt;
}

void BestFirstSearch::take(Node node) {
    open_.pop();
    tree_.close(node.id);
    tell(problem_.is_goal(node.id) ? Event::GoalTaken : Event::Taken, node.id);
}

void BestFirstSearch::expand(Node node) {
    problem_.list_edges(node.id, tree_.parent(node.id), edges_);
    for (const Edge edge : edges_) {
        offer({.id = edge.to, .moves = node.moves + 1, .g = node.g + edge.cost}, node.id);
    }
}

void BestFirstSearch::offer(Node node, std::optional<int> parent) {
    const bool is_new = !tree_.has_seen(node.id);
    if (!is_new && !is_better(node)) {
        tell(Event::Skipped, node.id);
        return;
    }
    const Cost h = problem_.estimate(node.id);
    const Cost priority = priority_of(node, h);
    // This reopens a closed node too: an h that is not consistent can close one too early.
    tree_.open(node.id, parent, node.g);
    open_.push(node, priority, h);
    tell(is_new ? Event::Opened : Event::Improved, node.id, h, priority);
}

/// Whether this way to a node is to replace the one that is known.
bool BestFirstSearch::is_better(Node node) const {
    if (tree_.is_closed(node.id) && !strategy_.reopens) {
        return false;
    }
    switch (strategy_.order) {
        case Order::Oldest:
            return false;
        case Order::Newest:
            return true;
        default:
            return node.g < tree_.g(node.id);
    }
}

Cost BestFirstSearch::priority_of(Node node, Cost h) const {
    switch (strategy_.order) {
        case Order::LowestF:
            return node.g + h;
        case Order::LowestG:
            return node.g;
        case Order::LowestH:
            return h;
        case Order::Oldest:
            return node.moves * problem_.unit();
        case Order::Newest:
            return -node.moves * problem_.unit();
    }
    return 0;
}

}  // namespace catmaze
