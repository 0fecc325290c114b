#include "game/maze/editing/road_edits.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

std::optional<int> namesake_of(const RoadMap& map, std::string_view name) {
    const auto is_it = [lower = engine::to_lower(name)](const RoadMap::Place& place) {
        return engine::to_lower(place.name) == lower;
    };
    const auto found = std::ranges::find_if(map.places, is_it);
    return found == map.places.end() ? std::nullopt
                                     : std::optional{static_cast<int>(found - map.places.begin())};
}

Vec2 on_canvas(const RoadMap& map, Vec2 position) {
    constexpr double margin = 1.5;
    return {std::clamp(position.x, margin, map.canvas.width - margin),
            std::clamp(position.y, margin, map.canvas.height - margin)};
}

}  // namespace

Maze new_road_map() {
    RoadMap map;
    map.places = {{"A", {}, Vec2{3, 8}}, {"B", {}, Vec2{23, 8}}};
    map.roads = {{0, 1, 20 * millionths_in_one}};
    map.canvas = {26, 15};
    return {map, map.place_of(0), map.place_of(1)};
}

Maze with_new_place(Maze maze, Vec2 position) {
    constexpr int letters = 26;
    RoadMap& map = *maze.roads();
    if (std::ssize(map.places) == most_road_places) {
        throw engine::Error("error.many_places", most_road_places);
    }
    std::string name;
    for (int number = 0; name.empty() || namesake_of(map, name); ++number) {
        name = number < letters ? std::string(1, static_cast<char>('A' + number))
                                : 'P' + std::to_string(number + 1);
    }
    map.places.push_back({name, std::nullopt, on_canvas(map, position)});
    return maze;
}

Maze with_place_moved(Maze maze, int place, Vec2 position) {
    position = on_canvas(*maze.roads(), position);
    const std::optional<Point> there = maze.board().place_at(position);
    if (!there || maze.board().index_of(*there) == place) {
        maze.roads()->places[place].position = position;
    }
    return maze;
}

Maze with_place_changed(Maze maze, int place, std::string_view name, std::optional<Cost> h) {
    const std::string clean = checked_place_name(name);
    if (namesake_of(*maze.roads(), clean).value_or(place) != place) {
        throw engine::Error("roads.name_taken");
    }
    maze.roads()->places[place].name = clean;
    maze.roads()->places[place].h = h;
    return maze;
}

Maze without_place(Maze maze, int place) {
    RoadMap& map = *maze.roads();
    if (map.place_of(place) == maze.start || maze.is_goal(map.place_of(place)) ||
        map.places.size() == 2) {
        throw engine::Error("roads.occupied");
    }

    map.places.erase(map.places.begin() + place);
    std::erase_if(map.roads,
                  [place](RoadMap::Road road) { return road.from == place || road.to == place; });
    const auto renumbered = [place](int index) { return index > place ? index - 1 : index; };
    for (RoadMap::Road& road : map.roads) {
        road = {renumbered(road.from), renumbered(road.to), road.cost};
    }
    maze.start = map.place_of(renumbered(map.index_of(maze.start)));
    for (Point& goal : maze.goals) {
        goal = map.place_of(renumbered(map.index_of(goal)));
    }
    return maze;
}

Maze with_road(Maze maze, RoadMap::Road road) {
    RoadMap& map = *maze.roads();
    if (const std::optional<int> known = map.road_between(road.from, road.to)) {
        map.roads[*known].cost = road.cost;
    } else if (std::ssize(map.roads) == most_roads) {
        throw engine::Error("error.many_roads", most_roads);
    } else {
        map.roads.push_back(road);
    }
    return maze;
}

Maze without_road(Maze maze, int road) {
    maze.roads()->roads.erase(maze.roads()->roads.begin() + road);
    return maze;
}

Maze with_one_way_roads(Maze maze, bool on) {
    RoadMap& map = *maze.roads();
    map.directed = on;
    for (const RoadMap::Road road : std::exchange(map.roads, {})) {
        if (const std::optional<int> twin = map.road_between(road.from, road.to)) {
            map.roads[*twin].cost = std::min(map.roads[*twin].cost, road.cost);
        } else {
            map.roads.push_back(road);
        }
    }
    return maze;
}

}  // namespace catmaze
