#include "game/files/reading/guess/judge.hpp"

#include <limits>
#include <variant>

#include "game/files/reading/guess/flood_fill.hpp"
#include "game/search/search.hpp"

namespace catmaze {
namespace {

using NoEnds = std::monostate;

/// What `solve` would answer, in a form that can be compared.
std::variant<NoEnds, std::optional<std::vector<Exit>>> answer_to(const ParsedMaze& maze) {
    const MazeFile file = settle_ends(maze);
    if (file.missing_end) {
        return NoEnds{};
    }
    const std::optional<Route> route =
        cheapest_route(file.maze.board(), file.maze.start, file.maze.goal());
    return route ? std::optional{route->moves} : std::nullopt;
}

}  // namespace

RouteState route_state(const ParsedMaze& maze) {
    MazeFile file = settle_ends(maze);
    if (file.missing_end) {
        return RouteState::NoEnds;
    }
    wall_up(file.maze.grid(), file.maze.start);
    return file.maze.grid().is_open(file.maze.goal()) ? RouteState::Blocked : RouteState::Open;
}

void Judge::offer(Candidate candidate) {
    if (shared_guess_) {
        candidate.maze.guesses.insert(candidate.maze.guesses.begin(), *shared_guess_);
    }
    const auto place =
        std::ranges::upper_bound(contenders_, candidate.doubt, {}, &Candidate::doubt);
    contenders_.insert(place, std::move(candidate));
    while (!contenders_.empty() && !would_consider(contenders_.back().doubt)) {
        contenders_.pop_back();
    }
}

void Judge::object(engine::Message fault, double doubt) {
    if (!objection_ || doubt < objection_->doubt) {
        objection_ = {std::move(fault), doubt};
    }
}

double Judge::least_doubt() const {
    constexpr double endless = std::numeric_limits<double>::infinity();
    return std::min(contenders_.empty() ? endless : contenders_.front().doubt,
                    objection_ ? objection_->doubt : endless);
}

ParsedMaze Judge::verdict(const engine::Message& nothing_found) && {
    if (!has_maze()) {
        throw engine::Error(objection_ ? objection_->fault : nothing_found);
    }

    Candidate& best = contenders_.front();
    for (const Candidate& rival : std::span(contenders_).subspan(1)) {
        // Readings that differ only in what the route never meets are no reason to refuse a file.
        if (answer_to(best.maze) == answer_to(rival.maze)) {
            continue;
        }
        if (best.wall != rival.wall && !best.wall.empty() && !rival.wall.empty()) {
            throw engine::Error("error.which_wall", best.wall, rival.wall);
        }
        throw engine::Error("error.unclear", best.summary, rival.summary);
    }
    return std::move(best.maze);
}

}  // namespace catmaze
