#include "game/maze/recording/search_story.hpp"

#include "game/maze/solvers/best_first.hpp"

namespace catmaze {

SearchStory::SearchStory(const SearchChoice& choice, const Maze& maze, const Progress& progress)
    : search_(*choice.solver, maze.grid, choice.query_for(maze), progress),
      moves_(maze.grid.size()),
      width_(maze.grid.size().width) {
    const std::optional<Route>& route = search_.solution().route;
    if (!route) {
        return;
    }

    route_.push_back({maze.start, 0});
    for (const Direction move : route->moves) {
        const RouteTile last = route_.back();
        route_.push_back(
            {last.place + move, last.g + cost_to_enter(maze.grid.at(last.place + move))});
        moves_.set(last.place, 1 + index_of(move));
        moves_.set(last.place + move, 1 + index_of(move));
    }
    if (search_.has_steps()) {
        steps_to_goal_.resize(maze.grid.size().count());
        int left = route_tiles();
        for (const RouteTile& tile : route_) {
            steps_to_goal_[tile.place.y * width_ + tile.place.x] = --left;
        }
    }
}

int SearchStory::traced_by(int step) const {
    return search_.has_steps() ? std::clamp(step - search_.steps(), 0, route_tiles())
                               : route_tiles();
}

Visit SearchStory::route_visit(int index) const {
    const Query& query = search_.query();
    const Ranking ranking{
        .heuristic = search_.solver().estimates() ? query.heuristic : Heuristic::Zero,
        .weight = weight_of(search_.solver(), query)};
    return ranking.visit(route_[index].place, std::nullopt, route_[index].g, query.goal);
}

std::optional<Direction> SearchStory::traced_move(Point place, int step) const {
    const int mark = moves_.at(place);
    if (mark == 0 ||
        (search_.has_steps() && steps_to_goal_[place.y * width_ + place.x] >= traced_by(step))) {
        return std::nullopt;
    }
    return static_cast<Direction>(mark - 1);
}

}  // namespace catmaze
