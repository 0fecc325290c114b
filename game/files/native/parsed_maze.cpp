#include "game/files/native/parsed_maze.hpp"

#include <array>

#include "game/maze/basics/flood.hpp"

namespace catmaze {
namespace {

using engine::message;

/// By the game's own rules, and of equally near goals the first in the file.
std::size_t nearest_goal(const Maze& maze) {
    const Grid& grid = maze.grid();
    Flood<int> flood(grid.table_length());
    flood.offer(grid.index_of(maze.start), 0);
    flood.spread([&grid](int tile, auto visit) {
        for (const Way way : grid.ways(grid.place_of(tile))) {
            visit(grid.index_of(way.to), cost_to_enter(grid.at(way.to)));
        }
    });
    const auto cost_of = [&](Point goal) { return flood.cost(grid.index_of(goal)); };
    return static_cast<std::size_t>(std::ranges::min_element(maze.goals, {}, cost_of) -
                                    maze.goals.begin());
}

void set_start(MazeFile& file, Point start) {
    file.maze.start = start;
    file.has_start = true;
}

void guess_ends(MazeFile& file, bool may_use_corners) {
    const auto fill = [&file](Point start, Point goal, const char* reason) {
        if (!file.start()) {
            set_start(file, start);
            file.guesses.push_back(message(reason, message("word.start"), start.x, start.y));
        }
        if (!file.goal()) {
            file.maze.goals = {goal};
            file.guesses.push_back(message(reason, message("word.goal"), goal.x, goal.y));
        }
    };

    const Grid& grid = file.maze.grid();
    std::vector<Point> gaps = gaps_in_border(grid).value_or(std::vector<Point>{});
    const std::optional<Point> known = file.start() ? file.start() : file.goal();
    if (known) {
        std::erase(gaps, *known);
    }
    const Point corner{grid.size().width - 1, grid.size().height - 1};
    if (gaps.size() == 2 || (known && gaps.size() == 1)) {
        fill(gaps.front(), gaps.back(), "guess.gap");
    } else if (may_use_corners && grid.is_open({0, 0}) && grid.is_open(corner)) {
        fill({0, 0}, corner, "guess.corner");
    }
}

/// The game has one mouse, on the first goal, and a level has no others.
void rank_goals(MazeFile& file, bool first_leads) {
    std::vector<Point>& goals = file.maze.goals;
    if (!first_leads && file.maze.is_tiled()) {
        const auto nearest = goals.begin() + static_cast<std::ptrdiff_t>(nearest_goal(file.maze));
        std::rotate(goals.begin(), nearest, nearest + 1);
        file.guesses.push_back(
            message("guess.nearest", goals.size(), goals.front().x, goals.front().y));
    }
    goals.resize(file.maze.is_level() ? 1 : goals.size());
}

/// Why the marks cannot settle the ends that were not asked for, if they cannot.
std::optional<engine::Message> fault_in_marks(const ParsedMaze& parsed, bool has_from,
                                              bool has_to) {
    if (parsed.unknown_ends && !(has_from && has_to)) {
        return parsed.unknown_ends;
    }
    if (!has_from && parsed.starts.size() > 1) {
        const ParsedMaze::Mark one = parsed.starts[0];
        const ParsedMaze::Mark two = parsed.starts[1];
        return message("error.two_starts", one.place.x, one.place.y, one.line, two.place.x,
                       two.place.y, two.line);
    }
    return std::nullopt;
}

engine::Message why_an_end_is_missing(const MazeFile& file) {
    if (const RoadMap* const map = file.maze.roads()) {
        return message("error.road_ends", map->places.front().name, map->places.back().name);
    }
    const char* const one_missing = file.start() ? "error.no_goal" : "error.no_start";
    return message(file.start() || file.goal() ? one_missing : "error.no_ends");
}

}  // namespace

ParsedMaze ParsedMaze::of(Maze maze) {
    ParsedMaze parsed{
        .ground = std::move(maze.ground), .starts = {{maze.start}}, .first_goal_leads = true};
    for (const Point goal : maze.goals) {
        parsed.goals.push_back({goal});
    }
    return parsed;
}

MazeFile settle_ends(ParsedMaze parsed, std::optional<Point> from, std::span<const Point> to) {
    MazeFile file{.maze = Maze(std::move(parsed.ground), from.value_or(Point{}), {}),
                  .has_start = from.has_value(),
                  .guesses = std::move(parsed.guesses),
                  .missing_end = fault_in_marks(parsed, from.has_value(), !to.empty()),
                  .tiles_are_pixels = parsed.tiles_are_pixels};
    file.maze.goals.clear();
    check_ends(file.maze.board(), from, std::nullopt);
    for (const Point goal : to) {
        check_ends(file.maze.board(), std::nullopt, goal);
        if (!file.maze.is_goal(goal)) {
            file.maze.goals.push_back(goal);
        }
    }
    if (file.missing_end) {
        return file;
    }

    if (!from && !parsed.starts.empty()) {
        set_start(file, parsed.starts.front().place);
    }
    if (to.empty()) {
        std::ranges::transform(parsed.goals, std::back_inserter(file.maze.goals),
                               &ParsedMaze::Mark::place);
    }
    if (!from && to.empty()) {
        file.route = std::move(parsed.route);
    }
    if (file.maze.is_tiled() && (!file.start() || !file.goal())) {
        guess_ends(file,
                   parsed.corners_may_be_ends && parsed.starts.empty() && parsed.goals.empty());
    }
    if (file.start() && file.maze.goals.size() > 1) {
        rank_goals(file, parsed.first_goal_leads && !file.maze.is_level());
    }

    if (!file.start() || !file.goal()) {
        file.missing_end = why_an_end_is_missing(file);
    } else if (file.maze.is_level()) {
        check_level_ends(file.maze);
    }
    return file;
}

std::optional<std::vector<Point>> gaps_in_border(const Grid& grid) {
    const Size size = grid.size();
    const std::vector<Point> ring = perimeter({0, 0, size.width, size.height});
    std::vector<Point> open;
    std::ranges::copy_if(ring, std::back_inserter(open),
                         [&grid](Point place) { return grid.is_open(place); });
    std::ranges::sort(open, {}, [&grid](Point place) { return grid.index_of(place); });
    const bool is_one_wide_gap = open.size() == 2 && engine::manhattan(open[0], open[1]) == 1 &&
                                 std::min(size.width, size.height) > 2;
    if (open.size() <= 2 && !is_one_wide_gap) {
        return open;
    }

    const auto is_corner = [size](Point place) {
        return (place.x == 0 || place.x == size.width - 1) &&
               (place.y == 0 || place.y == size.height - 1);
    };
    if (4 * open.size() > ring.size() || std::ranges::any_of(open, is_corner)) {
        return std::nullopt;
    }
    // A wide gap counts as its first tile.
    std::erase_if(open, [&](Point place) {
        const bool in_top_or_bottom = place.y == 0 || place.y == size.height - 1;
        return grid.is_open(place + (in_top_or_bottom ? Direction::Left : Direction::Up));
    });
    return open;
}

bool has_outer_wall(const Grid& grid) {
    const std::vector<Point> ring = perimeter({0, 0, grid.size().width, grid.size().height});
    const auto open =
        std::ranges::count_if(ring, [&grid](Point place) { return grid.is_open(place); });
    return 10 * open <= 3 * std::ssize(ring) && std::min(grid.size().width, grid.size().height) > 2;
}

void check_tile_limit(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > most_tiles_a_side) {
        throw engine::Error("error.too_many_tiles", width, height, most_tiles_a_side);
    }
}

Grid checked_grid(std::int64_t width, std::int64_t height, Tile fill) {
    check_tile_limit(width, height);
    return Grid({static_cast<int>(width), static_cast<int>(height)}, fill);
}

std::vector<Point> perimeter(engine::Rect area) {
    std::vector<Point> ring{area.corner()};
    const bool is_line = area.width == 1 || area.height == 1;
    for (const Direction along : all_directions) {
        const int length = is_horizontal(along) ? area.width : area.height;
        for (int step = 1; step < length && (!is_line || along <= Direction::Down); ++step) {
            ring.push_back(ring.back() + along);
        }
    }
    if (!is_line) {
        ring.pop_back();
    }
    return ring;
}

bool is_walled_in(const Grid& grid, std::span<const Point> doors) {
    const Size size = grid.size();
    const auto is_closed = [&](Point place) {
        return !grid.is_open(place) || std::ranges::count(doors, place) > 0;
    };
    return std::min(size.width, size.height) >= 5 &&
           std::ranges::all_of(perimeter({0, 0, size.width, size.height}), is_closed);
}

}  // namespace catmaze
