#include "tests/support/exploring.hpp"

#include <deque>
#include <set>
#include <stdexcept>
#include <tuple>

namespace catmaze::test {
namespace {

/// By breadth-first search of the rules themselves. It leaves `position` where the moves end.
void go_until(const TurnRules& rules, Position& position, std::vector<Command>& moves,
              auto is_end) {
    std::deque<std::pair<Position, std::vector<Command>>> waiting{{position, moves}};
    std::set<std::tuple<int, int, int, int, unsigned>> seen;
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto& [here, way] = waiting.front();
        if (is_end(here)) {
            std::tie(position, moves) = waiting.front();
            return;
        }
        for (unsigned exit = 0; exit < most_exits; ++exit) {
            const Position next = rules.play(here, move_command(exit_number(exit))).after;
            if (seen.emplace(next.cat.x, next.cat.y, next.mouse.x, next.mouse.y, next.taken)
                    .second) {
                waiting.emplace_back(next, way).second.push_back(move_command(exit_number(exit)));
            }
        }
    }
    throw std::logic_error("it cannot be reached");
}

}  // namespace

std::vector<Command> moves_to_find_everything(const Run& run) {
    std::vector<Command> moves;
    Position position = run.position();
    for (std::size_t index = 0; index < run.puzzle().hidden.size(); ++index) {
        const Point place = run.puzzle().hidden[index].place;
        go_until(run.rules(), position, moves, [&](const Position& here) {
            return run.has_found(index) || (here.cat == place && !here.won());
        });
    }
    go_until(run.rules(), position, moves, [](const Position& here) { return here.won(); });
    return moves;
}

}  // namespace catmaze::test
