#pragma once

#include <algorithm>
#include <span>

namespace engine {

/// The choice `by` places from `value`, stopping at the ends.
inline int stepped(std::span<const int> choices, int value, int by) {
    const auto index = std::ranges::lower_bound(choices, value) - choices.begin() + by;
    return choices[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(choices) - 1)];
}

/// The row of a table `by` places from `row`, going round at the ends.
template <class Row>
const Row& cycled(std::span<const Row> table, const Row& row, int by) {
    return table[(&row - table.data() + by + std::ssize(table)) % std::ssize(table)];
}

}  // namespace engine
