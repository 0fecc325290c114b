#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "game/rules/basics/cat.hpp"

namespace catmaze {

/// Something to wear, which is won by collecting stars or is a present. It is drawn in
/// `assets/art/prizes/NAME.svg`.
struct Prize {
    enum class Kind : std::uint8_t { Hat, Collar };

    std::string_view name;
    Kind kind;
    int stars = 0;
    int level = 0;  ///< For a present, the level of Classic that gives it.

    constexpr bool is_present() const { return level != 0; }
};

/// The presents, and then the others in the order in which they are won.
inline constexpr std::array all_prizes{
    Prize{"toadstool", Prize::Kind::Hat, 0, 8},     Prize{"sunflower", Prize::Kind::Hat, 0, 16},
    Prize{"swim-ring", Prize::Kind::Collar, 0, 24}, Prize{"duckling", Prize::Kind::Hat, 0, 32},
    Prize{"antlers", Prize::Kind::Hat, 0, 40},      Prize{"nightcap", Prize::Kind::Hat, 0, 48},
    Prize{"bell", Prize::Kind::Collar, 3},          Prize{"straw-hat", Prize::Kind::Hat, 9},
    Prize{"bow-tie", Prize::Kind::Collar, 16},      Prize{"party-hat", Prize::Kind::Hat, 24},
    Prize{"feelers", Prize::Kind::Hat, 33},         Prize{"garland", Prize::Kind::Collar, 42},
    Prize{"sailor-cap", Prize::Kind::Hat, 52},      Prize{"pirate-hat", Prize::Kind::Hat, 63},
    Prize{"kerchief", Prize::Kind::Collar, 74},     Prize{"beret", Prize::Kind::Hat, 85},
    Prize{"scarf", Prize::Kind::Collar, 97},        Prize{"bobble-hat", Prize::Kind::Hat, 109},
    Prize{"wizard-hat", Prize::Kind::Hat, 122},     Prize{"crown", Prize::Kind::Hat, 136},
};

/// The first prize that takes more than `stars`. Null once all have been won.
constexpr const Prize* next_prize(int stars) {
    for (const Prize& prize : all_prizes) {
        if (prize.stars > stars) {
            return &prize;
        }
    }
    return nullptr;
}

/// Either may be null.
struct Outfit {
    const Prize* hat = nullptr;
    const Prize* collar = nullptr;

    friend bool operator==(Outfit, Outfit) = default;

    bool has(const Prize& prize) const { return hat == &prize || collar == &prize; }

    /// With the prize put on, or taken off if it is being worn.
    Outfit toggled(const Prize& prize) const {
        Outfit changed = *this;
        (prize.kind == Prize::Kind::Hat ? changed.hat : changed.collar) =
            has(prize) ? nullptr : &prize;
        return changed;
    }
};

struct DressedCat {
    Cat coat = Cat::Silver;
    Outfit outfit;
};

}  // namespace catmaze
