#include "tests/support/mazes.hpp"

#include <deque>

#include "engine/core/text/message.hpp"
#include "game/files/native/native_format.hpp"

namespace catmaze::test {
namespace {

/// Relaxes edges until nothing improves. With equal prices, this is breadth-first search.
std::optional<int> relax(const Grid& grid, Query query, int mud_price) {
    std::vector<std::optional<int>> best(grid.size().area());
    const auto at = [&](Point place) -> auto& {
        return best[place.y * grid.size().width + place.x];
    };
    at(query.start) = 0;
    for (std::deque<Point> queue{query.start}; !queue.empty(); queue.pop_front()) {
        const Point place = queue.front();
        for (const Point step : {Point{0, -1}, Point{-1, 0}, Point{0, 1}, Point{1, 0}}) {
            const Point next = place + step;
            const int cost = *at(place) + (grid.at(next) == Tile::Mud ? mud_price : 1);
            if (grid.at(next) != Tile::Wall && (!at(next) || cost < *at(next))) {
                at(next) = cost;
                queue.push_back(next);
            }
        }
    }
    return at(query.goal);
}

}  // namespace

Maze maze_of(std::string rows) {
    std::ranges::replace(rows, ' ', '\n');
    return is_native(rows) ? marked_maze(rows) : read_level(rows);
}

Puzzle puzzle_of(const std::string& rows) {
    return prepare({NamedMaze{"test.txt", std::make_shared<const Maze>(maze_of(rows))}}).value();
}

Puzzle coded_puzzle(std::string_view code, std::optional<int> level) {
    return prepare({parse_code(code), level}).value();
}

void play(Run& run, std::string_view letters) {
    for (const char letter : letters) {
        run.tick();
        run.apply(static_cast<Command>(command_letters.find(letter)));
    }
}

std::string best_letters(const Puzzle& puzzle) {
    if (puzzle.plan) {
        return letters_of(*puzzle.plan);
    }
    std::string letters;
    for (const Exit move : puzzle.best->moves) {
        letters += letter_of(move_command(move));
    }
    return letters;
}

Run won_run(const Puzzle& puzzle, std::string_view first) {
    Run run(puzzle);
    play(run, std::string(first) + best_letters(puzzle));
    return run;
}

Maze random_terrain(std::uint64_t seed, int mud_percent) {
    Rng dice(seed);
    const Size size{1 + dice.below(28), 1 + dice.below(28)};
    const int wall_percent = dice.below(40);
    const auto anywhere = [&] { return Point{dice.below(size.width), dice.below(size.height)}; };
    const auto ground = [&] { return dice.percent(mud_percent) ? Tile::Mud : Tile::Floor; };

    Maze maze{Grid(size, Tile::Floor), anywhere(), anywhere()};
    const std::array rooms{anywhere(), anywhere()};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const bool in_room = manhattan({x, y}, rooms[0]) < 5 || manhattan({x, y}, rooms[1]) < 3;
            maze.grid().set({x, y}, !in_room && dice.percent(wall_percent) ? Tile::Wall : ground());
        }
    }
    maze.grid().set(maze.start, ground());
    maze.grid().set(maze.goal(), ground());
    return maze;
}

std::optional<int> fewest_moves(const Grid& grid, Query query) {
    return relax(grid, query, 1);
}

std::optional<int> lowest_cost(const Grid& grid, Query query) {
    return relax(grid, query, 3);
}

std::optional<int> walked_cost(const Grid& grid, Query query, const Route& route) {
    int cost = 0;
    Point place = query.start;
    for (const Exit exit : route.moves) {
        const Direction move = direction_of(exit);
        place = place + move;
        if (!grid.is_open(place)) {
            return std::nullopt;
        }
        cost += grid.at(place) == Tile::Mud ? 3 : 1;
    }
    return place == query.goal ? std::optional{cost} : std::nullopt;
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const engine::Error& error) {
        return error.what();
    }
    return {};
}

}  // namespace catmaze::test
