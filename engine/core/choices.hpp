#pragma once

#include <algorithm>
#include <functional>
#include <optional>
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

/// Where `value` is in a table, if it is there.
template <class Table, class Value, class Field = std::identity>
std::optional<std::size_t> index_in(const Table& table, const Value& value, Field field = {}) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(table, value, field) - table.begin());
    return index < table.size() ? std::optional{index} : std::nullopt;
}

}  // namespace engine
