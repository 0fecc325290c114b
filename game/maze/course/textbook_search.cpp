#include "game/maze/course/textbook_search.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace catmaze {
namespace {

/// The open list, and all that is known of each node that has been seen.
class Books {
public:
    struct Record {
        int node;
        std::optional<int> parent;
        Cost g;
        int moves;
        int age = 0;
        bool closed = false;
    };

    Books(SearchSpace& space, const SearchChoice& choice, SearchWatcher* watcher,
          bool from_goal = false)
        : space_(space),
          order_(choice.solver->order),
          weight_(choice.weight_of_h()),
          ties_(choice.tie_rule()),
          watcher_(watcher),
          from_goal_(from_goal),
          slots_(space.size()) {}

    const Record* find(int node) const {
        return node < std::ssize(slots_) && slots_[node] != 0 ? &records_[slots_[node] - 1]
                                                              : nullptr;
    }

    /// Opens the node, unless the way that is known to it is as good.
    void offer(const Record& offered) {
        if (const Record* const known = find(offered.node);
            known == nullptr || replaces(offered, *known)) {
            open(offered);
        }
    }

    /// The record that `take` would give. Null if the open list is empty.
    const Record* peek() {
        // A heap cannot change an entry, so one that has been replaced is dropped here instead.
        while (!open_.empty() && std::abs(open_.top().turn) != records_[open_.top().slot].age) {
            open_.pop();
        }
        return open_.empty() ? nullptr : &records_[open_.top().slot];
    }

    /// `peek` must have found one.
    Record take() {
        Record& best = records_[open_.top().slot];
        open_.pop();
        best.closed = true;
        if (watcher_ != nullptr) {
            watcher_->taken(state_of(best.node), space_.is_goal(best.node));
        }
        return best;
    }

    Cost estimate(int node) const { return weighted_estimate(space_.estimate(node), weight_); }

    /// From `node` back to where this search began.
    std::vector<int> trace_back(int node) const {
        std::vector<int> nodes{node};
        while (const std::optional<int> parent = find(nodes.back())->parent) {
            nodes.push_back(*parent);
        }
        return nodes;
    }

private:
    struct Entry {
        Cost priority;
        Cost tie_breaker;
        int turn;  ///< The record's age, or minus that if the newest goes first.
        int slot;

        bool operator<(const Entry& other) const {
            return std::tie(priority, tie_breaker, turn) >
                   std::tie(other.priority, other.tie_breaker, other.turn);
        }
    };

    void open(const Record& offered) {
        const int slot = store(offered);
        records_[slot].age = ++age_;

        const Cost h =
            order_ == Order::LowestF || order_ == Order::LowestH ? estimate(offered.node) : 0;
        const Cost priority = priority_of(offered, h);
        open_.push(
            {priority, ties_ == Ties::LowH ? h : 0, ties_ == Ties::Oldest ? age_ : -age_, slot});
        if (watcher_ != nullptr) {
            const auto parent =
                offered.parent ? std::optional{state_of(*offered.parent).place} : std::nullopt;
            watcher_->opened({state_of(offered.node), parent, space_.value_of(offered.g),
                              space_.value_of(h), space_.value_of(priority)});
        }
    }

    bool replaces(const Record& offered, const Record& known) const {
        if (order_ >= Order::Oldest) {
            return order_ == Order::Newest && !known.closed;
        }
        // Reopening is what lets A* find the cheapest route with any admissible h.
        const bool reopens = order_ == Order::LowestF && weight_ <= 1;
        return offered.g < known.g && (!known.closed || reopens);
    }

    Cost priority_of(const Record& record, Cost h) const {
        if (order_ >= Order::Oldest) {
            return space_.unit() * (order_ == Order::Oldest ? record.moves : -record.moves);
        }
        return order_ == Order::LowestH ? h : record.g + h;
    }

    int store(const Record& record) {
        if (record.node >= std::ssize(slots_)) {
            slots_.resize(space_.size());
        }
        int& slot = slots_[record.node];
        if (slot == 0) {
            records_.push_back(record);
            slot = static_cast<int>(records_.size());
        } else {
            records_[slot - 1] = record;
        }
        return slot - 1;
    }

    SearchState state_of(int node) const {
        SearchState state = space_.state_of(node);
        state.from_goal = from_goal_;
        return state;
    }

    SearchSpace& space_;
    Order order_;
    double weight_;
    Ties ties_;
    SearchWatcher* watcher_;
    bool from_goal_;
    std::vector<int> slots_;  ///< By node: 0, or 1 + the index of its record.
    std::vector<Record> records_;
    std::priority_queue<Entry> open_;
    int age_ = 0;
};

/// The g of each step is added up afresh, because a reopened node may have grown cheaper since its
/// children were reached.
std::vector<PathStep> path_through(SearchSpace& space, const Books& books,
                                   const std::vector<int>& nodes) {
    std::vector<PathStep> path;
    const auto add = [&](int node, Cost g) {
        path.push_back(
            {space.state_of(node).place, space.value_of(g), space.value_of(books.estimate(node))});
    };
    add(nodes.front(), 0);

    std::vector<Edge> moves;
    Cost g = 0;
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        space.list_moves(nodes[index - 1], nodes[index], moves);
        for (const Edge move : moves) {
            g += move.cost;
            add(move.to, g);
        }
    }
    return path;
}

}  // namespace

Finding textbook_search(SearchSpace& space, const SearchChoice& choice, SearchWatcher* watcher) {
    Books books(space, choice, watcher);
    Finding finding;
    std::vector<Edge> edges;

    books.offer({space.start(), std::nullopt, 0, 0});
    while (books.peek() != nullptr) {
        const Books::Record here = books.take();
        if (space.is_goal(here.node)) {
            std::vector<int> nodes = books.trace_back(here.node);
            std::ranges::reverse(nodes);
            finding.path = path_through(space, books, nodes);
            break;
        }

        ++finding.expanded;
        space.list_edges(here.node, here.parent, edges);
        for (const Edge edge : edges) {
            books.offer({edge.to, here.node, here.g + edge.cost, here.moves + 1});
        }
    }
    return finding;
}

Finding textbook_search_from_both_ends(PlaceSpace& space, const SearchChoice& choice,
                                       SearchWatcher* watcher) {
    Books forward(space, choice, watcher);
    Books backward(space, choice, watcher, true);
    Edge meeting{0, no_way};
    const auto offer = [&](Books& side, const Books::Record& record) {
        side.offer(record);
        const Books::Record* const ahead = forward.find(record.node);
        const Books::Record* const behind = backward.find(record.node);
        if (ahead != nullptr && behind != nullptr && ahead->g + behind->g < meeting.cost) {
            meeting = {record.node, ahead->g + behind->g};
        }
    };
    offer(forward, {space.start(), std::nullopt, 0, 0});
    offer(backward, {space.goal(), std::nullopt, 0, 0});

    Finding finding;
    std::vector<Edge> edges;
    while (forward.peek() != nullptr && backward.peek() != nullptr &&
           forward.peek()->g + backward.peek()->g < meeting.cost) {
        Books& side = forward.peek()->g <= backward.peek()->g ? forward : backward;
        const Books::Record here = side.take();
        finding.expanded += space.is_goal(here.node) ? 0 : 1;
        if (&side == &forward) {
            space.list_edges(here.node, here.parent, edges);
        } else {
            space.list_edges_into(here.node, edges);
        }
        for (const Edge edge : edges) {
            offer(side, {edge.to, here.node, here.g + edge.cost, here.moves + 1});
        }
    }

    if (meeting.cost < no_way) {
        std::vector<int> nodes = forward.trace_back(meeting.to);
        std::ranges::reverse(nodes);
        const std::vector<int> rest = backward.trace_back(meeting.to);
        nodes.insert(nodes.end(), rest.begin() + 1, rest.end());
        finding.path = path_through(space, forward, nodes);
    }
    return finding;
}

}  // namespace catmaze
