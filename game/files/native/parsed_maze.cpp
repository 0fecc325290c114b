#include "game/files/native/parsed_maze.hpp"

#include <array>

namespace catmaze {
namespace {

using engine::message;

/// By cost, and of equally near goals the first in the file. A search from the start outward is
/// linear however many goals there are. With costs of 1 and 3 it needs four queues and no heap.
Point nearest_goal(const Grid& grid, Point start, const std::vector<ParsedMaze::Mark>& goals) {
    std::vector<bool> is_goal(grid.padded().size());
    for (const ParsedMaze::Mark& goal : goals) {
        is_goal[grid.index_of(goal.place)] = true;
    }
    std::vector<bool> seen(grid.padded().size());
    std::array<std::vector<Point>, mud_cost + 1> due;
    due[0].push_back(start);
    seen[grid.index_of(start)] = true;

    while (!std::ranges::all_of(due, &std::vector<Point>::empty)) {
        std::optional<int> found;
        for (const Point place : due[0]) {
            if (const int index = grid.index_of(place); is_goal[index]) {
                found = std::min(index, found.value_or(index));
            }
            for (const Direction move : grid.exits(place)) {
                if (!seen[grid.index_of(place + move)]) {
                    seen[grid.index_of(place + move)] = true;
                    due[cost_to_enter(grid.at(place + move))].push_back(place + move);
                }
            }
        }
        if (found) {
            return grid.place_of(*found);
        }
        due[0].clear();
        std::rotate(due.begin(), due.begin() + 1, due.end());
    }
    return goals.front().place;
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

void choose_among_goals(MazeFile& file, const ParsedMaze& parsed) {
    Maze& maze = file.maze;
    if (!parsed.first_goal_leads) {
        maze.goals = {nearest_goal(maze.grid(), maze.start, parsed.goals)};
        file.guesses.push_back(
            message("guess.nearest", parsed.goals.size(), maze.goal().x, maze.goal().y));
    }
    for (const ParsedMaze::Mark mark : parsed.goals) {
        if (mark.place != maze.goal() && !maze.is_level()) {
            maze.goals.push_back(mark.place);
        }
    }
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

MazeFile settle_ends(ParsedMaze parsed, std::optional<Point> from, std::optional<Point> to) {
    MazeFile file{.maze = Maze(std::move(parsed.ground), from.value_or(Point{}), {}),
                  .has_start = from.has_value(),
                  .guesses = std::move(parsed.guesses),
                  .missing_end = fault_in_marks(parsed, from.has_value(), to.has_value()),
                  .tiles_are_pixels = parsed.tiles_are_pixels};
    file.maze.goals = to ? std::vector{*to} : std::vector<Point>{};
    check_ends(file.maze.board(), from, to);
    if (file.missing_end) {
        return file;
    }

    if (!from && !parsed.starts.empty()) {
        set_start(file, parsed.starts.front().place);
    }
    if (!to && !parsed.goals.empty()) {
        file.maze.goals = {parsed.goals.front().place};
    }
    if (file.maze.is_tiled() && (!file.start() || !file.goal())) {
        guess_ends(file,
                   parsed.corners_may_be_ends && parsed.starts.empty() && parsed.goals.empty());
    }
    if (!to && file.start() && parsed.goals.size() > 1) {
        choose_among_goals(file, parsed);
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
