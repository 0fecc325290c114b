#include "game/maze/model/maze.hpp"

#include "engine/core/text/message.hpp"
#include "game/maze/roads/road_layout.hpp"

namespace catmaze {
namespace {

void check_end(const Board& board, Point place, std::string_view name_key) {
    if (board.is_open(place)) {
        return;
    }
    const engine::Message name = engine::message(name_key);
    if (board.as_cells() != nullptr) {
        throw engine::Error("error.end_no_cell", name, place.x, place.y);
    }
    const Size size = board.size();
    if (!size.contains(place)) {
        throw engine::Error("error.end_outside", name, place.x, place.y, size.width - 1,
                            size.height - 1);
    }
    throw engine::Error("error.end_in_wall", name, place.x, place.y);
}

}  // namespace

const Board& Maze::board() const {
    return std::visit([](const Board& board) -> const Board& { return board; }, ground);
}

const Pieces& Maze::pieces() const {
    static const Pieces none;
    return is_tiled() ? grid().pieces : none;
}

Maze ready_to_draw(Maze maze) {
    if (RoadMap* const map = maze.roads()) {
        const int start = map->index_of(maze.start);
        *map = laid_out(std::move(*map), start);
    }
    return maze;
}

void check_ends(const Board& board, std::optional<Point> start, std::optional<Point> goal) {
    if (start) {
        check_end(board, *start, "word.start");
    }
    if (goal) {
        check_end(board, *goal, "word.goal");
    }
}

void check_level_ends(const Maze& maze) {
    for (const Point end : {maze.start, maze.goal()}) {
        if (!maze.grid().is_bare_floor(end) || maze.start == maze.goal()) {
            throw engine::Error("error.end_not_bare", end.x, end.y);
        }
    }
}

}  // namespace catmaze
