#include "game/maze/recording/search_story.hpp"

#include "game/maze/solvers/best_first.hpp"

namespace catmaze {

SearchStory::SearchStory(const SearchChoice& choice, const Maze& maze, const Progress& progress)
    : search_(*choice.solver, maze.places(), choice.query_for(maze), progress),
      moves_(maze.places().size()),
      width_(maze.places().size().width) {
    const std::optional<Route>& route = search_.solution().route;
    if (!route) {
        return;
    }

    const Places places = maze.places();
    const Query& query = search_.query();
    const Ranking ranking{
        .heuristic = search_.solver().estimates() ? query.heuristic : Heuristic::Zero,
        .weight = weight_of(search_.solver(), query)};
    const auto add = [&](Point place, int g) {
        route_.push_back({place, g, ranking.visit(places, place, std::nullopt, g, maze.goal).h});
    };
    add(maze.start, 0);
    for (const Exit move : route->moves) {
        const RouteTile last = route_.back();
        const Way way = places.way(last.place, move);
        add(way.to, last.g + places.cost(way));
        moves_.set(last.place, 1 + index_of(way.exit));
        moves_.set(way.to, 1 + index_of(way.back));
    }
    if (search_.has_steps()) {
        steps_to_goal_.resize(places.size().count());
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
    const auto [place, g, h] = route_[index];
    return {place, std::nullopt, g, h, g + h};
}

std::optional<Exit> SearchStory::traced_move(Point place, int step) const {
    const int mark = moves_.at(place);
    if (mark == 0 ||
        (search_.has_steps() && steps_to_goal_[place.y * width_ + place.x] >= traced_by(step))) {
        return std::nullopt;
    }
    return exit_number(mark - 1);
}

}  // namespace catmaze
