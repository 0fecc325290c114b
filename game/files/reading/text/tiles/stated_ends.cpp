#include "game/files/reading/text/tiles/stated_ends.hpp"

namespace catmaze {

double mark_stated_ends(ParsedMaze& maze, const StatedEnds& ends, bool size_is_width_first) {
    const bool usually_x_first = ends.x_first || size_is_width_first;
    for (const bool x_first : {usually_x_first, !usually_x_first}) {
        for (const int first_number : {0, 1}) {
            const auto place_of = [&](NumberPair pair) {
                const Point place = x_first ? Point{pair[0], pair[1]} : Point{pair[1], pair[0]};
                return place - Point{first_number, first_number};
            };
            const Point start = place_of(ends.start);
            const Point goal = place_of(ends.goal);
            if (maze.grid().is_open(start) && maze.grid().is_open(goal)) {
                maze.starts = {{start, ends.line}};
                maze.goals = {{goal, ends.line}};
                maze.guesses.push_back(engine::message(
                    x_first ? "guess.ends_by_x" : "guess.ends_by_row", ends.line, first_number));
                return x_first == usually_x_first && first_number == 0 ? 0 : 2;
            }
        }
    }
    maze.unknown_ends = engine::message("error.stated_ends", ends.line);
    return 6;
}

}  // namespace catmaze
