#include "game/files/writing/pack.hpp"

#include <algorithm>
#include <array>

namespace catmaze {

MazeCode Pack::code_of(int number, int count) const {
    const auto grown = [&](int from, int to) {
        return engine::round_to_int(from + (to - from) * number / std::max(1.0, count - 1.0));
    };
    MazeCode code = first;
    code.seed += static_cast<std::uint64_t>(number);
    code.ends += ends_vary ? number : 0;
    code.cells = {grown(first.cells.width, last_cells.width),
                  grown(first.cells.height, last_cells.height)};
    if (evens_out) {
        code.cells = form_of(number).as_hard_as(code.cells);
    }
    return form_of(number).applied_to(code);
}

int Pack::usual_count() const {
    const int sizes = 1 + std::max(std::abs(last_cells.width - first.cells.width),
                                   std::abs(last_cells.height - first.cells.height));
    return std::max(std::min(sizes, 12), static_cast<int>(forms.size()));
}

const AgeGroup& age_group(int age) {
    // clang-format off
    static constexpr std::array<AgeGroup, oldest_age - youngest_age + 1> groups{{
        { 3,  4, {3.0, 76}},
        { 4,  6, {2.8, 72}},
        { 5,  8, {2.4, 64}},
        { 6, 10, {2.0, 56}},
        { 8, 12, {1.7, 48}},
        {10, 15, {1.4, 42}},
        {12, 18, {1.2, 36}},
        {14, 22, {1.1, 32}},
        {16, 26, {1.0, 30}},
        {20, 30, {1.0, 30}},
    }};
    // clang-format on
    return groups[std::clamp(age, youngest_age, oldest_age) - youngest_age];
}

}  // namespace catmaze
