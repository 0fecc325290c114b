#include "game/rules/hints/route_guide.hpp"

#include "game/search/search.hpp"

namespace catmaze {

RouteGuide::RouteGuide(const Puzzle& puzzle)
    : maze_(puzzle.maze), perfect_(puzzle.is_perfect()), moves_(maze_->board().size()) {
    adopt(*puzzle.best, maze_->start);
}

void RouteGuide::step_to(Point cat) {
    if (searching_) {
        steps_since_search_.push_back(cat);
    }
    if (cat == maze_->goal() || footprint_at(cat)) {
        while (tiles_.back() != cat) {
            shorten();
        }
        return;
    }
    moves_.set(cat, 1 + index_of(maze_->board().way_between(cat, tiles_.back()).exit));
    tiles_.push_back(cat);
    cheapest_ = perfect_;
}

LongSearch RouteGuide::refresh() {
    if (cheapest_ || searching_) {
        return {};
    }
    searching_ = true;
    LongSearch search = [this, maze = maze_, cat = tiles_.back()](const Progress& progress) {
        Route route = cheapest_route(maze->board(), cat, maze->goal(), progress).value();
        return [this, cat, route = std::move(route)] {
            searching_ = false;
            adopt(route, cat);
            for (const Point step : std::exchange(steps_since_search_, {})) {
                step_to(step);
            }
        };
    };
    if (is_slow_to_search(maze_->board().extent())) {
        return search;
    }
    search({})();
    return {};
}

std::optional<Footprint> RouteGuide::footprint_at(Point place) const {
    const int mark = moves_.at(place);
    return mark == 0 ? std::nullopt : std::optional{Footprint{static_cast<Command>(mark - 1)}};
}

void RouteGuide::adopt(const Route& route, Point start) {
    while (!tiles_.empty()) {
        shorten();
    }
    tiles_ = places_along(maze_->board(), route, start);
    for (std::size_t step = 0; step < route.moves.size(); ++step) {
        moves_.set(tiles_[step], 1 + index_of(route.moves[step]));
    }
    std::ranges::reverse(tiles_);
    cheapest_ = true;
}

void RouteGuide::shorten() {
    moves_.set(tiles_.back(), 0);
    tiles_.pop_back();
}

}  // namespace catmaze
