#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace catmaze {

enum class Cat : std::uint8_t { Silver, Blue, Orange, Cow, Calico };

struct CatName {
    std::string_view name;
    Cat cat;
};

inline constexpr std::array all_cats{
    CatName{"silver", Cat::Silver}, CatName{"blue", Cat::Blue},     CatName{"orange", Cat::Orange},
    CatName{"cow", Cat::Cow},       CatName{"calico", Cat::Calico},
};

constexpr std::string_view name_of(Cat cat) {
    return all_cats[static_cast<std::size_t>(cat)].name;
}

/// The second player's cat, which is chosen to look unlike the first's.
constexpr Cat partner_of(Cat cat) {
    return cat == Cat::Orange || cat == Cat::Calico ? Cat::Blue : Cat::Orange;
}

/// Throws an `Error` that lists the cats.
Cat parse_cat(std::string_view name);

}  // namespace catmaze
