#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"

namespace catmaze {
namespace {

std::optional<Point> parse_place(const Typed& text, std::string_view flag) {
    if (!text) {
        return std::nullopt;
    }
    const auto parts = engine::split(*text, ',');
    const auto x = engine::parse_number<int>(engine::trim(parts.front()));
    const auto y = engine::parse_number<int>(engine::trim(parts.back()));
    if (parts.size() != 2 || !x || !y) {
        throw UsageError(fmt::format("{} takes X,Y in tiles from the top left, as in 0,1, not '{}'",
                                     flag, engine::excerpt(*text)));
    }
    return Point{*x, *y};
}

}  // namespace

MazeRequest MazeOptions::request() const {
    return {name, parse_place(from, "--from"), parse_place(to, "--to")};
}

}  // namespace catmaze
