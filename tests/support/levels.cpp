#include "tests/support/levels.hpp"

#include <map>
#include <unordered_set>

#include "game/maze/basics/rng.hpp"
#include "game/maze/model/maze_text.hpp"

namespace catmaze::test {

Maze random_level(std::uint64_t seed) {
    Rng dice(seed);
    const Size size{4 + dice.below(4), 4 + dice.below(3)};
    const std::string_view ground = dice.coin() ? "......#~=" : "..=====#~";
    std::vector<char> tiles{'S', dice.coin() ? 'E' : 'M', 'f'};
    for (const std::string_view extra : {"f", "rR", "bBB", ">", "^", "D", "11", "22"}) {
        if (dice.percent(40)) {
            tiles.insert(tiles.end(), extra.begin(), extra.end());
        }
    }
    while (std::ssize(tiles) < size.area()) {
        tiles.push_back(ground[dice.below(ground.size())]);
    }

    std::string text;
    for (int placed = 1; !tiles.empty(); ++placed) {
        text += dice.take(tiles);
        text += placed % size.width == 0 ? "\n" : "";
    }
    return read_level(text);
}

Maze vast_level() {
    return read_level("Sfffffff\nffffffff\n#fffffff\n.......#\n......RE\n");
}

std::optional<int> uninformed_par(const TurnRules& rules, const Position& from) {
    std::multimap<int, Position> waiting{{0, from}};
    std::unordered_set<std::uint64_t> done;
    for (; !waiting.empty(); waiting.erase(waiting.begin())) {
        const auto [cost, position] = *waiting.begin();
        if (position.won()) {
            return cost;
        }
        if (!done.insert(position.packed()).second) {
            continue;
        }
        for (const Command turn : all_turns) {
            if (const Outcome outcome = rules.play(position, turn); outcome.moved()) {
                waiting.emplace(cost + outcome.cost, outcome.after);
            }
        }
    }
    return std::nullopt;
}

}  // namespace catmaze::test
