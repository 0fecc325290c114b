#include "game/rules/codes.hpp"

namespace catmaze {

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

}  // namespace catmaze
