#include "game/maze/model/maze.hpp"

#include "engine/core/text/message.hpp"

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
