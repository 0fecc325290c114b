#include "game/rules/chase/chase_setup.hpp"

#include "engine/core/text/text.hpp"
#include "game/maze/generators/maze_code.hpp"

namespace catmaze {
namespace {

constexpr std::string_view chase_word = "chase";

}  // namespace

std::string to_string(ChaseCode code) {
    return std::string(chase_word) + '-' + std::to_string(code.seed);
}

bool looks_like_chase_code(std::string_view text) {
    return first_word_of_code(text) == chase_word;
}

ChaseCode parse_chase_code(std::string_view text) {
    if (text.size() == chase_word.size()) {
        Rng seeds(system_seed());
        return {draw_short_seed(seeds)};
    }
    return {parse_seed(text.substr(chase_word.size() + 1))};
}

}  // namespace catmaze
