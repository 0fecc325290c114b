#include "game/rules/basics/command.hpp"

#include <algorithm>

namespace catmaze {

std::optional<engine::Message> find_refused(const std::vector<TimedCommand>& stated,
                                            const std::vector<TimedCommand>& kept) {
    const auto differing = std::ranges::mismatch(stated, kept).in1;
    if (differing == stated.end()) {
        return std::nullopt;
    }
    return engine::message("replay.bad_command", differing - stated.begin() + 1);
}

}  // namespace catmaze
