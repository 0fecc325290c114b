#pragma once

#include <map>

#include "game/maze/roads/road_map.hpp"

namespace catmaze {

/// Puts a road map together, and throws an `Error` for whatever a map may not have.
class RoadMapBuilder {
public:
    explicit RoadMapBuilder(bool directed) { map_.directed = directed; }

    std::optional<int> find(std::string_view name) const;
    /// Adds the place if it is new.
    int place(std::string_view name);
    /// The same road twice is one road.
    void add_road(int from, int to, Cost cost);

    RoadMap& map() { return map_; }

private:
    RoadMap map_;
    std::map<std::string, int> by_lower_name_;
    std::map<std::pair<int, int>, Cost> costs_;
};

}  // namespace catmaze
