#include "game/rules/adventure/level_search.hpp"

#include <unordered_map>

#include "engine/core/text/message.hpp"
#include "game/maze/solvers/frontier.hpp"
#include "game/rules/adventure/level_heuristic.hpp"

namespace catmaze {
namespace {

class LevelSearch {
public:
    LevelSearch(const TurnRules& rules, const LevelQuery& query) : rules_(rules), query_(query) {
        if (query.estimates) {
            estimate_.emplace(rules);
        }
    }

    LevelSolution run(const Progress& progress) {
        constexpr int positions_between_reports = 512;
        LevelSolution solution;
        offer(query_.from, {}, 0);
        while (const auto best = frontier_.take()) {
            const Position position = positions_[best->node];
            if (position.won()) {
                solution.plan = plan_to(best->node);
                break;
            }
            if (std::ssize(positions_) > query_.limit) {
                solution.gave_up = true;
                break;
            }
            if (++solution.expanded % positions_between_reports == 0 && progress) {
                progress(Work::Searching, static_cast<double>(positions_.size()) / query_.limit);
            }
            for (const Command turn : all_turns) {
                const Outcome outcome = rules_.play(position, turn);
                if (outcome.moved() && !outcome.after.caught()) {
                    offer(outcome.after, {best->node, turn}, best->g + outcome.cost);
                }
            }
        }
        return solution;
    }

private:
    struct Edge {
        int parent = 0;
        Command turn = Command::Wait;
    };

    void offer(const Position& position, Edge edge, int g) {
        const auto [entry, is_new] = nodes_.try_emplace(position.packed());
        if (is_new) {
            entry->second = frontier_.add_node();
            positions_.push_back(position);
        }
        if (!frontier_.improves(entry->second, g)) {
            return;
        }
        if (const std::optional<int> h = estimate_ ? (*estimate_)(position) : 0) {
            frontier_.open(entry->second, edge, g, g + *h);
        }
    }

    Plan plan_to(int goal) const {
        Plan plan{.cost = frontier_.g(goal)};
        for (int node = goal; node != 0; node = frontier_.came_by(node).parent) {
            plan.turns.push_back(frontier_.came_by(node).turn);
        }
        std::ranges::reverse(plan.turns);
        return plan;
    }

    const TurnRules& rules_;
    const LevelQuery& query_;
    std::optional<LevelHeuristic> estimate_;
    Frontier<Edge> frontier_{0};
    std::vector<Position> positions_;               ///< By node.
    std::unordered_map<std::uint64_t, int> nodes_;  ///< By packed position.
};

}  // namespace

LevelSolution solve_level(const TurnRules& rules, const LevelQuery& query,
                          const Progress& progress) {
    return LevelSearch(rules, query).run(progress);
}

LevelSolution solve_level_fully(const TurnRules& rules, const LevelQuery& query,
                                const Progress& progress) {
    LevelSolution solution = solve_level(rules, query, progress);
    if (solution.gave_up) {
        throw engine::Error("error.too_many_positions", query.limit);
    }
    return solution;
}

std::optional<LevelSolution> solve_level_briefly(const TurnRules& rules, const Position& from) {
    constexpr int positions_in_a_frame = 6000;
    LevelSolution solution = solve_level(rules, {.from = from, .limit = positions_in_a_frame});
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
