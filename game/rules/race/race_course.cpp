#include "game/rules/race/race_course.hpp"

#include <algorithm>
#include <tuple>

#include "game/maze/generators/generate.hpp"
#include "game/search/search.hpp"
#include "game/search/statistics.hpp"

namespace catmaze {
namespace {

/// The cells of a maze, without the tiles between them.
std::vector<Point> race_cells(const Board& board) {
    std::vector<Point> cells;
    for (int number = 0; number < board.size().area(); ++number) {
        const Point place{number % board.size().width, number / board.size().width};
        const bool is_cell = board.as_cells() != nullptr || (place.x % 2 == 1 && place.y % 2 == 1);
        if (is_cell && board.is_open(place) && board.storey(place) == Storey::Ground) {
            cells.push_back(place);
        }
    }
    return cells;
}

/// A cell near one side of the maze.
Point starting_place(const Board& board, std::vector<Point> cells, bool on_the_left, Rng& dice) {
    constexpr int choices = 4;
    std::ranges::stable_sort(
        cells, {}, [&](Point cell) { return board.centre(cell).x * (on_the_left ? 1 : -1); });
    return cells[dice.below(choices)];
}

Route race_route(const Board& board, Point from, Point to) {
    return cheapest_route(board, from, to).value();
}

struct Heat {
    Maze maze;  ///< Its start is the left cat's.
    Point right_start;
    int unfairness = 0;  ///< How many more decisions one cat has than the other.
    int decisions = 0;

    auto rank() const { return std::pair{unfairness, -decisions}; }
};

/// The mouse sits halfway along the way from one cat to the other. Empty if no place is there.
std::optional<Heat> heat_on(Maze maze, Rng& dice) {
    const Board& board = maze.board();
    const std::vector<Point> cells = race_cells(board);
    const Point left = starting_place(board, cells, true, dice);
    const Point right = starting_place(board, cells, false, dice);
    const Route across = race_route(board, left, right);
    const Point mouse = places_along(board, across, left)[across.moves.size() / 2];
    if (across.moves.size() % 2 != 0 || left == right || board.storey(mouse) != Storey::Ground) {
        return std::nullopt;
    }

    const int on_the_left = count_decisions(board, left, race_route(board, left, mouse));
    const int on_the_right = count_decisions(board, right, race_route(board, right, mouse));
    maze.start = left;
    maze.goals.front() = mouse;
    return Heat{std::move(maze), right, std::abs(on_the_left - on_the_right),
                on_the_left + on_the_right};
}

}  // namespace

RaceCourse race_course(const MazeForm& form, Size cells, std::uint64_t seed) {
    constexpr int candidates = 12;
    Rng dice(seed);
    MazeCode code =
        form.applied_to({.generator = &parse_generator("wilson"), .cells = form.as_hard_as(cells)});

    std::optional<Heat> best;
    for (int found = 0; found < candidates;) {
        code.seed = dice.next();
        std::optional<Heat> heat = heat_on(generate(code), dice);
        found += heat ? 1 : 0;
        if (heat && (!best || heat->rank() < best->rank())) {
            best = std::move(heat);
        }
    }

    const auto from = [&best](Point start) {
        Maze maze = best->maze;
        maze.start = start;
        return prepare({NamedMaze{"", std::make_shared<const Maze>(std::move(maze))}}).value();
    };
    return {from(best->maze.start), from(best->right_start)};
}

}  // namespace catmaze
