#pragma once

#include <string_view>

#include "engine/core/text/message.hpp"

namespace catmaze {

/// Runs `work`. Any complaint of it becomes the last value of the message `key`, after the values
/// that say `where`, such as a line's number or a file's name.
auto placing_faults(const auto& work, std::string_view key, const auto&... where) {
    try {
        return work();
    } catch (const engine::Error& error) {
        throw engine::Error(key, where..., error.message());
    }
}

}  // namespace catmaze
