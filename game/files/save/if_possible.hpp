#pragma once

#include <optional>

#include "engine/core/text/message.hpp"

namespace catmaze {

/// Empty if `work` throws an `Error`.
template <class Work>
auto if_possible(Work work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const engine::Error&) {
        return std::nullopt;
    }
}

}  // namespace catmaze
