#include "game/rules/adventure/patient_search.hpp"

namespace catmaze {
namespace {

LevelSolution search_briefly(const TurnRules& rules, const Position& from) {
    constexpr int positions_in_a_frame = 6000;
    return solve_level(rules, {.from = from, .limit = positions_in_a_frame});
}

}  // namespace

bool is_quick_to_search(const TurnRules& rules) {
    return !search_briefly(rules, rules.start()).gave_up;
}

PatientSearch::PatientSearch(const TurnRules& rules, const Position& from)
    : quick_(search_briefly(rules, from)) {
    if (quick_->gave_up) {
        quick_.reset();
        task_ = std::make_unique<engine::Task<LevelSolution>>(
            [rules, from](const engine::Cancellation& cancellation) {
                return solve_level(rules, {from},
                                   [&cancellation](Work, double) { cancellation.check(); });
            });
    }
}

std::optional<LevelSolution> PatientSearch::take() {
    if (task_ && task_->finished()) {
        return std::exchange(task_, nullptr)->take();
    }
    return std::exchange(quick_, std::nullopt);
}

}  // namespace catmaze
