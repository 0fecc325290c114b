#include "game/rules/adventure/level_search.hpp"

#include <unordered_map>

#include "engine/core/text/message.hpp"
#include "game/rules/adventure/level_heuristic.hpp"
#include "game/search/core/best_first.hpp"

namespace catmaze {
namespace {

/// A node is a whole position, and an edge is a turn. Positions are numbered as they are met.
class LevelProblem final : public Problem {
public:
    LevelProblem(const TurnRules& rules, const LevelQuery& query, const Progress& progress)
        : rules_(rules), limit_(query.limit), progress_(progress) {
        if (query.estimates) {
            heuristic_.emplace(rules);
        }
        number_of(query.from);
    }

    bool is_hopeless() const { return !nodes_.front().h; }

    int size() const override { return limit_ + static_cast<int>(all_turns.size()) + 1; }
    std::vector<int> starts() const override { return {0}; }
    bool is_goal(int node) const override { return nodes_[node].position.won(); }
    SearchState state_of(int node) const override { return {nodes_[node].position.cat}; }
    Cost estimate(int node) const override { return nodes_[node].h.value(); }
    bool is_too_much_work() const override { return std::ssize(nodes_) > limit_; }
    Cost unit() const override { return 1; }
    bool has_whole_costs() const override { return true; }

    void list_edges(int node, std::optional<int> /*parent*/, std::vector<Edge>& edges) override {
        constexpr int positions_between_reports = 512;
        if (++listed_ % positions_between_reports == 0) {
            report(progress_, Work::Searching, std::ssize(nodes_), limit_);
        }

        const Position position = nodes_[node].position;
        edges.clear();
        for (unsigned turn = 0; turn < all_turns.size(); ++turn) {
            const Outcome outcome = rules_.play(position, all_turns[turn]);
            if (!outcome.moved() || outcome.after.caught()) {
                continue;
            }
            if (const int next = number_of(outcome.after); nodes_[next].h) {
                edges.push_back({next, exit_number(turn), outcome.cost});
            }
        }
    }

private:
    struct Known {
        Position position;
        std::optional<int> h;  ///< Empty if the level cannot be won from there.
    };

    int number_of(const Position& position) {
        const auto [entry, is_new] =
            numbers_.try_emplace(position.packed(), static_cast<int>(nodes_.size()));
        if (is_new) {
            nodes_.push_back({position, heuristic_ ? (*heuristic_)(position) : 0});
        }
        return entry->second;
    }

    const TurnRules& rules_;
    int limit_;
    const Progress& progress_;
    std::optional<LevelHeuristic> heuristic_;
    std::vector<Known> nodes_;
    std::unordered_map<std::uint64_t, int> numbers_;  ///< By packed position.
    int listed_ = 0;
};

}  // namespace

SearchResult solve_level(const TurnRules& rules, const LevelQuery& query,
                         const Progress& progress) {
    LevelProblem problem(rules, query, progress);
    return problem.is_hopeless() ? SearchResult{}
                                 : BestFirstSearch(problem, {.reopens = false}, nullptr).run();
}

Plan plan_of(const Route& route) {
    Plan plan{.cost = static_cast<int>(route.cost)};
    for (const Exit turn : route.moves) {
        plan.turns.push_back(all_turns[index_of(turn)]);
    }
    return plan;
}

SearchResult solve_level_fully(const TurnRules& rules, const LevelQuery& query,
                               const Progress& progress) {
    SearchResult solution = solve_level(rules, query, progress);
    if (solution.gave_up) {
        throw engine::Error("error.too_many_positions", query.limit);
    }
    return solution;
}

std::optional<SearchResult> solve_level_briefly(const TurnRules& rules, const Position& from) {
    constexpr int positions_in_a_frame = 6000;
    SearchResult solution = solve_level(rules, {.from = from, .limit = positions_in_a_frame});
    return solution.gave_up ? std::nullopt : std::optional{std::move(solution)};
}

std::string letters_of(const Plan& plan) {
    std::string letters;
    for (const Command turn : plan.turns) {
        letters += letter_of(turn);
    }
    return letters;
}

std::vector<Outcome> outcomes_of(const TurnRules& rules, Position from, const Plan& plan) {
    std::vector<Outcome> outcomes;
    for (const Command turn : plan.turns) {
        outcomes.push_back(rules.play(from, turn));
        from = outcomes.back().after;
    }
    return outcomes;
}

std::vector<PlanStep> steps_of(const TurnRules& rules, const Plan& plan) {
    LevelHeuristic estimate(rules);
    std::vector<PlanStep> steps{{rules.start(), 0, estimate(rules.start()).value()}};
    for (const Outcome& turn : outcomes_of(rules, rules.start(), plan)) {
        steps.push_back({turn.after, steps.back().g + turn.cost, estimate(turn.after).value()});
    }
    return steps;
}

}  // namespace catmaze
