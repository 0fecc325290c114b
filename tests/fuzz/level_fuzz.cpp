#include "game/rules/adventure/level_search.hpp"
#include "tests/fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto maze = fuzz::unless_refused([text] { return read_level(text); });
    if (!maze) {
        return 0;
    }
    fuzz::require(read_level(native_text(*maze)) == *maze);

    // A* and Dijkstra must agree, wherever both finish.
    const TurnRules rules(std::make_shared<const Maze>(*maze));
    const SearchResult informed = solve_level(rules, {rules.start(), true, 300});
    const SearchResult blind = solve_level(rules, {rules.start(), false, 300});
    if (!informed.gave_up && !blind.gave_up) {
        fuzz::require(informed.cost() == blind.cost());
    }
    return 0;
}
