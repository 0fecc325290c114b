#include "game/view/search/board_sketch.hpp"

#include "game/search/recording/wording.hpp"
#include "game/view/search/road_sketch.hpp"

namespace catmaze {
namespace {

using engine::centre_of;

void each_place_of(const Maze& maze, auto visit) {
    const Size size = maze.board().size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (maze.board().is_open({x, y})) {
                visit(Point{x, y});
            }
        }
    }
}

/// The two places of a crossing are drawn apart.
Vec2 spot_of(const Maze& maze, Point place) {
    const Storey storey = maze.board().storey(place);
    const double apart = storey == Storey::OnBridge ? 0.3 : -0.3;
    return maze.board().centre(place) + (storey == Storey::Ground ? Vec2{} : Vec2{apart, -apart});
}

void sketch_tiles(Sketch& sketch, const Maze& maze, Color walls) {
    const Size size = maze.grid().size();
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

void sketch_cells(Sketch& sketch, const CellGraph& graph, Color walls) {
    const Layout& layout = graph.layout();
    const auto trace = [&](double width, Color color) {
        layout.each_cell([&](Point cell) {
            layout.trace(cell, graph.open_sides(cell),
                         [&](Vec2 from, Vec2 to) { sketch.line(from, to, width, color); });
        });
    };
    trace(layout.traces_passages() ? 1.2 : 0.18, walls);
    if (layout.traces_passages()) {
        trace(1.0, colors::card);
    }
}

void sketch_square(Sketch& sketch, const SearchPicture& picture, Point place) {
    const Maze& maze = picture.maze;
    const Vec2 centre = spot_of(maze, place);
    const double side = maze.board().storey(place) == Storey::Ground ? 1 : 0.7;
    const int cost = maze.terrain_at(place) != 0 ? maze.terrain_at(place)
                                                 : cost_to_enter(maze.board().at(place));
    sketch.box(centre, Vec2{0.96, 0.96} * side, 0.05, terrain_color(cost));

    const PlaceState state = picture.state_at(place);
    const bool is_on_route = picture.route_at(place).has_value();
    if (state != PlaceState::Unseen || is_on_route) {
        const Color edge = state == PlaceState::Current ? colors::ink : colors::blue;
        sketch.box(centre, Vec2{0.92, 0.92} * side, 0.14, is_on_route ? colors::hint : edge);
        sketch.box(
            centre,
            Vec2{1, 1} * (side * (state == PlaceState::Closed && !is_on_route ? 0.92 : 0.83)), 0.11,
            is_on_route ? colors::hint_wash : state_colors[static_cast<std::size_t>(state)]);
    }
}

void sketch_contents(Sketch& sketch, const SearchPicture& picture, Point place) {
    const Maze& maze = picture.maze;
    const Vec2 centre = spot_of(maze, place);
    if (const std::optional<OpenEntry> entry = picture.entry_at(place)) {
        sketch_numbers(sketch, picture, *entry, centre,
                       maze.board().storey(place) == Storey::Ground ? 1 : 0.7, true);
        if (entry->parent && !picture.story->search().choice().jumps()) {
            const Vec2 back = unit(spot_of(maze, *entry->parent) - centre);
            const Vec2 between = lerp(centre, spot_of(maze, *entry->parent), 0.5);
            sketch.disc(between, 0.2, colors::white);
            sketch.arrowhead(between + back * 0.045, back, 0.09, colors::ink);
        }
    }
    if (maze.board().at(place) == Tile::Mud) {
        sketch.text(std::to_string(mud_cost), centre + Vec2{0.34, -0.33}, 0.24, 0.3,
                    Color::hex(0x6b4420));
    }
    sketch_corners(sketch, picture, place, centre);
}

}  // namespace

Color terrain_color(int cost) {
    return mix(colors::card, colors::mud, cost == 1 ? 0 : 0.12 + 0.085 * cost);
}

void sketch_numbers(Sketch& sketch, const SearchPicture& picture, const OpenEntry& entry,
                    Vec2 centre, double side, bool in_full) {
    const bool all_three = in_full && picture.story->search().solver().order == Order::LowestF;
    sketch.text(figure_text(ranking_figure(entry)), centre + Vec2{0, all_three ? -0.14 : 0} * side,
                (all_three ? 0.37 : 0.46) * side, 0.66 * side, colors::ink);
    if (all_three) {
        sketch.text(figure_text(entry.g), centre + Vec2{-0.21, 0.22} * side, 0.26 * side,
                    0.36 * side, colors::ink);
        sketch.text(figure_text(entry.h), centre + Vec2{0.21, 0.22} * side, 0.26 * side,
                    0.36 * side, colors::ink);
    }
}

void sketch_jumps(Sketch& sketch, const SearchPicture& picture, Rect area) {
    if (!picture.shows_search() || !picture.story->search().choice().jumps()) {
        return;
    }
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const std::optional<OpenEntry> entry = picture.state_at({x, y}) == PlaceState::Unseen
                                                       ? std::nullopt
                                                       : picture.entry_at({x, y});
            if (entry && entry->parent) {
                const Vec2 heading = unit(to_vec2(entry->place - *entry->parent));
                const Vec2 tip = centre_of(entry->place) - heading * 0.5;
                sketch.line(centre_of(*entry->parent) + heading * 0.45, tip, 0.09, colors::catnip);
                sketch.arrowhead(tip, heading, 0.24, colors::catnip);
            }
        }
    }
}

void sketch_corners(Sketch& sketch, const SearchPicture& picture, Point place, Vec2 centre) {
    if (const int cost = picture.maze.terrain_at(place); cost != 0) {
        const bool has_room = picture.state_at(place) == PlaceState::Unseen;
        if (!has_room) {
            sketch.disc(centre + Vec2{0.36, -0.36}, 0.3, Color::hex(0x6b4420));
        }
        sketch.text(std::to_string(cost), centre + (has_room ? Vec2{} : Vec2{0.36, -0.36}),
                    has_room ? 0.5 : 0.25, 0.5, has_room ? Color::hex(0x4d3014) : colors::white);
    }
    if (picture.shows_search() && picture.story->overestimates_at(place)) {
        sketch.disc(centre + Vec2{-0.35, -0.35}, 0.18, colors::warning);
    }
}

void sketch_more_goals(Sketch& sketch, const SearchPicture& picture) {
    const unsigned seen =
        picture.shows_search() ? picture.story->search().goals_seen_by(picture.step) : 0;
    const std::vector<Point> goals = picture.maze.goals;
    for (std::size_t index = 0; index < goals.size() && goals.size() > 1; ++index) {
        const Vec2 centre = centre_of(goals[index]);
        const bool has_room = picture.state_at(goals[index]) == PlaceState::Unseen;
        if (index > 0) {
            sketch.sprite(mouse_sprite(), has_room ? centre : centre + Vec2{-0.4, -0.45},
                          has_room ? 0.95 : 0.56);
        }
        if ((seen >> index & 1U) != 0) {
            sketch.sprite(Sprite("icons/tick").tinted(colors::hedge_from_afar),
                          centre + Vec2{0.34, -0.4}, 0.5);
        }
    }
}

void sketch_board(Sketch& sketch, const SearchPicture& picture, Color walls) {
    const Maze& maze = picture.maze;
    if (maze.roads()) {
        sketch_road_map(sketch, picture);
        return;
    }
    if (maze.cells()) {
        sketch_cells(sketch, *maze.cells(), walls);
    } else {
        sketch_tiles(sketch, maze, walls);
    }
    each_place_of(maze, [&](Point place) { sketch_square(sketch, picture, place); });
    sketch_jumps(sketch, picture, {0, 0, maze.board().size().width, maze.board().size().height});
    each_place_of(maze, [&](Point place) { sketch_contents(sketch, picture, place); });

    for (const auto& [figure, place] :
         {std::pair{mouse_sprite(), maze.goal()}, std::pair{cat_face(picture.cat), maze.start}}) {
        const bool has_room = picture.state_at(place) == PlaceState::Unseen;
        sketch.sprite(figure, maze.board().centre(place) + (has_room ? Vec2{} : Vec2{-0.44, -0.48}),
                      has_room ? 0.95 : 0.52);
    }
    sketch_more_goals(sketch, picture);
}

}  // namespace catmaze
