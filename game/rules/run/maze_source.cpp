#include "game/rules/run/maze_source.hpp"

#include "game/maze/generators/generate.hpp"
#include "game/rules/adventure/level_search.hpp"
#include "game/rules/chase/arena.hpp"

namespace catmaze {

std::optional<AdventureLevel> MazeSource::adventure_level() const {
    const auto* const found = std::get_if<AdventureLevel>(level_code());
    return found != nullptr ? std::optional{*found} : std::nullopt;
}

std::optional<JourneyStop> MazeSource::journey_stop() const {
    const bool is_on_journey = classic_level && code() != nullptr && code()->ends != 0;
    return is_on_journey ? std::optional{JourneyStop::of(*classic_level)} : std::nullopt;
}

std::string MazeSource::name() const {
    if (named() != nullptr) {
        return named()->name;
    }
    if (chase_code() != nullptr) {
        return to_string(*chase_code());
    }
    return code() != nullptr ? to_string(*code()) : to_string(*level_code());
}

bool MazeSource::is_slow_to_prepare() const {
    if (code() != nullptr) {
        return is_slow_to_search(code()->extent());
    }
    if (named() == nullptr) {
        return level_code() != nullptr && !adventure_level();
    }
    if (!named()->maze->is_level()) {
        return is_slow_to_search(named()->maze->board().extent());
    }
    const TurnRules rules(named()->maze);
    return !solve_level_briefly(rules, rules.start());
}

bool looks_like_any_code(std::string_view text) {
    return looks_like_level_code(text) || looks_like_chase_code(text) || looks_like_code(text);
}

MazeSource parse_any_code(std::string_view text) {
    if (looks_like_level_code(text)) {
        return {parse_level_code(text)};
    }
    if (looks_like_chase_code(text)) {
        return {parse_chase_code(text)};
    }
    return {parse_code(text)};
}

Maze coded_maze(const MazeSource& source, const Progress& progress) {
    if (source.chase_code() != nullptr) {
        Arena arena = Arena::of(*source.chase_code(), 1);
        return {std::move(arena.grid), arena.cats.front(), arena.mice.front()};
    }
    return source.code() != nullptr ? generate(*source.code(), progress)
                                    : level_of(*source.level_code(), progress);
}

}  // namespace catmaze
