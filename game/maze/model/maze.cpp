#include "game/maze/model/maze.hpp"

#include <algorithm>

#include "engine/core/text/message.hpp"
#include "game/maze/roads/road_layout.hpp"

namespace catmaze {
namespace {

void check_end(Places places, Point place, std::string_view name_key) {
    if (places.is_open(place)) {
        return;
    }
    const engine::Message name = engine::message(name_key);
    if (places.graph() != nullptr) {
        throw engine::Error("error.end_no_cell", name, place.x, place.y);
    }
    const Size size = places.size();
    if (!size.contains(place)) {
        throw engine::Error("error.end_outside", name, place.x, place.y, size.width - 1,
                            size.height - 1);
    }
    throw engine::Error("error.end_in_wall", name, place.x, place.y);
}

}  // namespace

void Maze::set_terrain(Point tile, int cost) {
    if (cost == terrain_at(tile)) {
        return;
    }
    terrain.resize(grid.size().count());
    terrain[static_cast<std::size_t>(tile.y) * grid.size().width + tile.x] =
        static_cast<std::uint8_t>(cost);
    if (cost == 0 && std::ranges::count(terrain, 0) == std::ssize(terrain)) {
        terrain.clear();
    }
}

std::vector<Point> Maze::all_goals() const {
    std::vector<Point> goals{goal};
    goals.insert(goals.end(), more_goals.begin(), more_goals.end());
    return goals;
}

std::optional<Point> Maze::place_at(Vec2 position) const {
    if (!roads) {
        return places().place_at(position);
    }
    constexpr double reach = 1.3;
    const auto distance = [position](const RoadMap::Place& place) {
        return length(place.position.value() - position);
    };
    const auto nearest = std::ranges::min_element(roads->places, {}, distance);
    return distance(*nearest) < reach
               ? std::optional{Point{static_cast<int>(nearest - roads->places.begin()), 0}}
               : std::nullopt;
}

Maze ready_to_draw(Maze maze) {
    if (maze.roads) {
        maze.roads = laid_out(std::move(*maze.roads), maze.start.x);
    }
    return maze;
}

void check_ends(Places places, std::optional<Point> start, std::optional<Point> goal) {
    if (start) {
        check_end(places, *start, "word.start");
    }
    if (goal) {
        check_end(places, *goal, "word.goal");
    }
}

void check_level_ends(const Maze& maze) {
    for (const Point end : {maze.start, maze.goal}) {
        if (!maze.is_bare_floor(end) || maze.start == maze.goal) {
            throw engine::Error("error.end_not_bare", end.x, end.y);
        }
    }
}

}  // namespace catmaze
