#include "game/search/core/both_ends.hpp"

namespace catmaze {

SearchResult search_from_both_ends(Problem& forward, Problem& backward, Strategy strategy,
                                   SearchObserver* observer) {
    BestFirstSearch ahead(forward, strategy, observer);
    BestFirstSearch behind(backward, strategy, observer);

    int meeting = 0;
    Cost lowest = no_way;
    const auto try_meeting_at = [&](int node) {
        if (ahead.tree().has_seen(node) && behind.tree().has_seen(node)) {
            if (const Cost cost = ahead.tree().g(node) + behind.tree().g(node); cost < lowest) {
                meeting = node;
                lowest = cost;
            }
        }
    };
    try_meeting_at(forward.starts().front());

    // The first meeting need not be on the cheapest route. So the two go on until their next nodes
    // together cost as much as the best meeting.
    SearchResult result;
    while (ahead.next() && behind.next() && ahead.next()->g + behind.next()->g < lowest) {
        BestFirstSearch& side = ahead.next()->g <= behind.next()->g ? ahead : behind;
        const Node node = *side.next();
        side.take(node);
        side.expand(node);
        result.expanded += forward.is_goal(node.id) ? 0 : 1;
        for (const Edge edge : side.edges()) {
            try_meeting_at(edge.to);
        }
    }

    if (lowest < no_way) {
        std::vector<int> nodes = ahead.tree().path_to(meeting);
        const std::vector<int> rest = behind.tree().path_to(meeting);
        nodes.insert(nodes.end(), rest.rbegin() + 1, rest.rend());
        result.route = forward.route_through(nodes);
    }
    return result;
}

}  // namespace catmaze
