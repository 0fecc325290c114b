#include "game/files/native/road_map_builder.hpp"

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {

std::optional<int> RoadMapBuilder::find(std::string_view name) const {
    return map_.find(engine::printable(name));
}

int RoadMapBuilder::place(std::string_view name) {
    const std::string clean = checked_place_name(name);
    const auto [entry, is_new] =
        by_lower_name_.try_emplace(engine::to_lower(clean), static_cast<int>(map_.places.size()));
    if (is_new) {
        if (std::ssize(map_.places) == most_road_places) {
            throw engine::Error("error.many_places", most_road_places);
        }
        map_.places.push_back({clean});
    }
    const std::string& known = map_.places[entry->second].name;
    if (known != clean) {
        throw engine::Error("error.name_case", clean, known);
    }
    return entry->second;
}

void RoadMapBuilder::add_road(int from, int to, Cost cost) {
    if (from == to) {
        throw engine::Error("error.road_loop", map_.places[from].name);
    }
    const auto ends = map_.directed || from < to ? std::pair{from, to} : std::pair{to, from};
    const auto [entry, is_new] = costs_.try_emplace(ends, cost);
    if (entry->second != cost) {
        throw engine::Error(map_.directed ? "error.road_twice" : "error.road_both_ways",
                            map_.places[from].name, map_.places[to].name);
    }
    if (is_new && std::ssize(map_.roads) == most_roads) {
        throw engine::Error("error.many_roads", most_roads);
    }
    if (is_new) {
        map_.roads.push_back({from, to, cost});
    }
}

}  // namespace catmaze
