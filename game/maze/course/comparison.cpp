#include "game/maze/course/comparison.hpp"

#include "game/maze/course/find_path.hpp"

namespace catmaze {

void Comparison::add(const std::string& name, const Maze& maze, const Progress& progress) {
    if (maze.is_level()) {
        throw engine::Error("error.in_file", name, engine::message("clash.level"));
    }
    const std::optional<double> best = lowest_cost(maze, choice_.rules, progress);
    for (const Solver* solver : solvers_) {
        SearchChoice choice = choice_;
        choice.solver = solver;
        const Finding finding = find_path(maze, choice, progress);
        rows_.push_back({name, solver, finding.moves(), finding.cost(), best, finding.expanded});
    }
}

std::vector<Comparison::Summary> Comparison::summaries() const {
    std::vector<Summary> summaries;
    for (std::size_t first = 0; first < solvers_.size(); ++first) {
        Summary summary{solvers_[first]};
        for (std::size_t index = first; index < rows_.size(); index += solvers_.size()) {
            const Row& row = rows_[index];
            summary.expanded.push_back(row.expanded);
            summary.mean_expanded += static_cast<double>(row.expanded) / mazes();
            summary.mean_cost += row.cost.value_or(0);
            summary.found += row.cost ? 1 : 0;
            summary.cheapest += row.cost && row.cost == row.best_cost ? 1 : 0;
        }
        summary.mean_cost /= std::max(1, summary.found);
        summaries.push_back(std::move(summary));
    }
    return summaries;
}

std::vector<const Solver*> solvers_for(const Maze& maze, const SearchRules& rules) {
    std::vector<const Solver*> solvers;
    for (const Solver& solver : all_solvers()) {
        solvers.push_back(&solver);
    }
    solvers.push_back(&jump_point_solver());
    std::erase_if(solvers, [&](const Solver* solver) {
        return clash_of({.solver = solver, .rules = rules}, maze);
    });
    return solvers;
}

}  // namespace catmaze
