#pragma once

#include "game/search/core/open_list.hpp"
#include "game/search/core/search_tree.hpp"

namespace catmaze {

/// Which open node is taken next.
enum class Order : std::uint8_t { LowestF, LowestG, LowestH, Oldest, Newest };

/// What the Lab and the command line need to know of an order.
struct OrderFacts {
    std::string_view name;    ///< In the strings `story.NAME` and `code.take.NAME`.
    std::string_view figure;  ///< What it goes by. Empty if that is the number of moves.
    bool uses_h = false;
};

constexpr OrderFacts facts_of(Order order) {
    switch (order) {
        case Order::LowestF:
            return {.name = "lowest_f", .figure = "f", .uses_h = true};
        case Order::LowestG:
            return {.name = "lowest_g", .figure = "g"};
        case Order::LowestH:
            return {.name = "lowest_h", .figure = "h", .uses_h = true};
        case Order::Oldest:
            return {.name = "oldest"};
        case Order::Newest:
            return {.name = "newest"};
    }
    return {};
}

/// All that the searches differ in. The defaults make A*.
struct Strategy {
    Order order = Order::LowestF;
    Ties ties = Ties::Newest;
    bool reopens = true;  ///< With this, any h that never overestimates gives a cheapest route.
};

class BestFirstSearch {
public:
    /// `observer` may be null.
    BestFirstSearch(Problem& problem, Strategy strategy, SearchObserver* observer);

    SearchResult run();

    // The steps of `run`, for a search from both ends to take by turns.

    /// Empty when no node is open.
    std::optional<Node> next();
    /// Closes the node that `next` gave.
    void take(Node node);
    void expand(Node node);

    const SearchTree& tree() const { return tree_; }
    /// Of the node that was expanded last.
    std::span<const Edge> edges() const { return edges_; }

private:
    void offer(Node node, std::optional<int> parent);
    bool is_better(Node node) const;
    Cost priority_of(Node node, Cost h) const;

    void tell(SearchEvent::Kind kind, int node, Cost h = 0, Cost priority = 0) const {
        if (observer_ != nullptr) {
            const std::optional<int> parent = tree_.parent(node);
            observer_->hear(
                {kind,
                 {problem_.state_of(node),
                  parent ? std::optional{problem_.state_of(*parent).place} : std::nullopt,
                  problem_.value_of(tree_.g(node)), problem_.value_of(h),
                  problem_.value_of(priority)}});
        }
    }

    Problem& problem_;
    Strategy strategy_;
    SearchObserver* observer_;
    OpenList open_;
    SearchTree tree_;
    std::vector<Edge> edges_;
};

}  // namespace catmaze
