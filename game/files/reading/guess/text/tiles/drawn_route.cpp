#include "game/files/reading/guess/text/tiles/drawn_route.hpp"

#include "game/files/reading/guess/flood_fill.hpp"
#include "game/files/reading/guess/text/tiles/alphabet.hpp"
#include "game/files/reading/guess/text/tiles/wall_choice.hpp"
#include "game/files/reading/guess/weights.hpp"

namespace catmaze {
namespace {

/// A grid that is open where the rows have one of the symbols.
Grid trail_of(Rows rows, std::string_view symbols, Size size) {
    Grid trail(size, Tile::Wall);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < std::ssize(rows[y].symbols); ++x) {
            if (is_one_of(rows[y].symbols[x], symbols)) {
                trail.set({x, y}, Tile::Floor);
            }
        }
    }
    return trail;
}

/// The open tiles beside a place, or if there are none, those at its corners.
std::vector<Point> ways_on(const Grid& trail, Point place) {
    constexpr std::array<Point, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    constexpr std::array<Point, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    std::vector<Point> ways;
    for (const auto& steps : {sides, corners}) {
        for (const Point step : steps) {
            if (trail.is_open(place + step)) {
                ways.push_back(place + step);
            }
        }
        if (!ways.empty()) {
            break;
        }
    }
    return ways;
}

/// Whether the trail is one line from the start to a goal. Walls may touch both, but they branch.
bool is_one_line(Grid trail, const Maze& maze) {
    Point place = maze.start;
    for (std::vector ways{place}; ways.size() == 1; ways = ways_on(trail, place)) {
        place = ways.front();
        trail.set(place, Tile::Wall);
    }
    const auto is_in_reach = [place](Point goal) {
        return std::abs(goal.x - place.x) <= 1 && std::abs(goal.y - place.y) <= 1;
    };
    return trail.open_count() == 0 && std::ranges::any_of(maze.goals, is_in_reach);
}

/// Whether the trail is all joined to the start and to a goal, as a route that wanders is.
bool joins_the_ends(Grid trail, const Maze& maze) {
    trail.set(maze.start, Tile::Floor);
    for (const Point goal : maze.goals) {
        trail.set(goal, Tile::Floor);
    }
    wall_up(trail, maze.start);
    return !trail.is_open(maze.goal()) && trail.open_count() < std::ssize(maze.goals);
}

bool is_route_among(char wall, Rows rows, std::string_view symbols) {
    ParsedMaze parsed = tiles_with_wall(rows, wall);
    const auto is_drawn = [&](const ParsedMaze::Mark& mark) {
        return is_one_of(symbol_at(rows, mark.place), symbols);
    };
    std::erase_if(parsed.starts, is_drawn);
    std::erase_if(parsed.goals, is_drawn);
    const MazeFile file = settle_ends(std::move(parsed));
    if (file.missing_end) {
        return false;
    }

    const Grid trail = trail_of(rows, symbols, file.maze.grid().size());
    if (is_one_line(trail, file.maze)) {
        return true;
    }
    // Only the usual signs of a route are trusted in any other shape, and only among plain walls.
    const bool is_usual = symbols.find_first_not_of("*+<>^V") == std::string_view::npos;
    return is_usual && wall != 'X' && any_row_has(rows, {&wall, 1}) &&
           !has_outer_wall(tiles_with_wall(rows, symbols.front()).grid()) &&
           joins_the_ends(trail, file.maze);
}

/// Each symbol, or set of symbols, that the maze could do without.
std::vector<std::string> spare_symbols(const Alphabet& alphabet) {
    std::vector<std::string> spare;
    // Arrows and strokes make one route between them.
    if (const std::string strays = alphabet.strays(); !strays.empty()) {
        spare = {strays, strays + '-'};
    }
    const std::string walls = alphabet.used(wall_symbols);
    for (const char symbol : walls) {
        const bool may_stand_alone =
            is_one_of(symbol, "*X") && alphabet.count(symbol) >= weights::many_marks;
        if (symbol != symbol::named_wall && (alphabet.walls().size() > 1 || may_stand_alone)) {
            spare.push_back({symbol});
        }
    }
    for (const char symbol : alphabet.all_marks()) {
        if (alphabet.count(symbol) >= weights::many_marks) {
            spare.push_back({symbol});
        }
    }
    const std::string floors = alphabet.used(floor_symbols);
    for (const char symbol : floors) {
        if (floors.size() > 1 && is_one_of(symbol, ".O")) {
            spare.push_back({symbol});
        }
    }
    return spare;
}

}  // namespace

std::string find_drawn_route(Rows rows) {
    const Alphabet alphabet(rows);
    for (const std::string& symbols : spare_symbols(alphabet)) {
        std::string walls = alphabet.walls() + (alphabet.has('1') ? alphabet.used("0") : "");
        std::erase(walls, symbols.front());
        const auto fits = [&](char wall) { return is_route_among(wall, rows, symbols); };
        if (walls.empty() ? fits(symbol::named_wall) : std::ranges::any_of(walls, fits)) {
            return symbols;
        }
    }
    return {};
}

}  // namespace catmaze
