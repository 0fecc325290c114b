#include "game/view/search/slide_sketch.hpp"

#include "game/view/search/road_sketch.hpp"
#include "game/view/sketch/board_sketch.hpp"

namespace catmaze {
namespace {

void sketch_numbered_slab(Sketch& sketch, Size size, Color walls) {
    const Vec2 whole = to_vec2(Point{size.width, size.height});
    sketch.box(whole * 0.5, whole + Vec2{0.1, 0.1}, 0.1, walls);
    const int every = std::max(size.width, size.height) / 50 + 1;
    for (int x = 0; x < size.width; x += every) {
        sketch.text(std::to_string(x), {x + 0.5, -0.42}, 0.36, every, colors::soft_ink);
    }
    for (int y = 0; y < size.height; y += every) {
        sketch.text(std::to_string(y), {-0.42, y + 0.5}, 0.36, 0.7, colors::soft_ink);
    }
}

}  // namespace

void sketch_slide(Sketch& sketch, const SearchPicture& picture, Color walls) {
    const Maze& maze = picture.maze;
    const Board& board = maze.board();
    if (maze.roads()) {
        sketch_road_map(sketch, picture);
        return;
    }
    if (maze.is_tiled()) {
        sketch_numbered_slab(sketch, board.size(), walls);
    } else {
        const bool is_woven = maze.shape() == Shape::Woven;
        sketch_cell_walls(sketch, maze, {walls, colors::card, is_woven ? 0.1 : 0.18, false, 1.1});
    }

    std::vector<Point> places;
    board.each_place([&](Point place) {
        places.push_back(place);
        const auto cost = static_cast<int>(board.cost({place}) / millionths_in_one);
        // Between drawn walls the paper is the floor, and a square would cut their corners.
        if (maze.is_tiled() || cost > 1) {
            sketch.box(board.centre(place), {0.96, 0.96}, 0.05, terrain_color(cost));
        }
    });
    sketch_search(sketch, picture, places, {});

    for (const auto& [figure, place] :
         {std::pair{mouse_sprite(), maze.goal()}, std::pair{cat_face(picture.cat), maze.start}}) {
        const bool has_room = picture.state_at(place) == PlaceState::Unseen;
        sketch.sprite(figure, board.centre(place) + (has_room ? Vec2{} : Vec2{-0.44, -0.48}),
                      has_room ? 0.95 : 0.52);
    }
    sketch_more_goals(sketch, picture);
}

}  // namespace catmaze
