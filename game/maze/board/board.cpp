#include "game/maze/board/board.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace catmaze {

std::string Board::name_of(Point place) const {
    const Point ground = on_ground(place);
    return fmt::format("{},{}{}", ground.x, ground.y, ground == place ? "" : " bridge");
}

engine::Message Board::label(Point place) const {
    const Point ground = on_ground(place);
    return engine::message(ground == place ? "lab.place" : "lab.bridge", ground.x, ground.y);
}

bool Board::has_way(Point place, Exit exit) const {
    return std::ranges::count(ways(place), exit, &Way::exit) > 0;
}

Way Board::way_between(Point from, Point to) const {
    const WayList list = ways(from);
    return *std::ranges::find(list, to, &Way::to);
}

}  // namespace catmaze
