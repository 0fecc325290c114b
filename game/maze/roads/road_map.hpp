#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"

namespace catmaze {

/// Costs are whole numbers of some small unit, so that sums are exact and ties are true ties.
using Cost = std::int64_t;

/// The unit of the costs that people type.
inline constexpr Cost millionths_in_one = 1'000'000;

inline constexpr int most_road_places = 2000;
inline constexpr int most_roads = 20'000;
inline constexpr int most_letters_in_a_place = 40;
inline constexpr int highest_road_cost = 1'000'000'000;

/// Named places and the roads between them. A place is known by its index.
struct RoadMap {
    struct Place {
        std::string name;
        std::optional<Cost> h;
        std::optional<engine::Vec2> position;

        friend bool operator==(const Place&, const Place&) = default;
    };

    struct Road {
        int from = 0;
        int to = 0;
        Cost cost = 0;

        friend bool operator==(Road, Road) = default;
    };

    std::vector<Place> places;
    std::vector<Road> roads;
    bool directed = false;
    /// In tiles. Once `laid_out` has set it, every place has a position inside it.
    engine::Size canvas;

    std::optional<int> find(std::string_view name) const;
    /// Ignores case if it has to. Throws an `Error` that lists some of the names.
    int place_named(std::string_view name) const;
    /// The index of the road that one can take from one place to the other.
    std::optional<int> road_between(int from, int to) const;

    friend bool operator==(const RoadMap&, const RoadMap&) = default;
};

/// Fit to be shown. Throws an `Error` if it is empty or too long.
std::string checked_place_name(std::string_view name);

/// Throws an `Error` unless `value` is from 0 to `highest_road_cost`.
Cost road_cost(double value);
/// The same for a typed number, which may have a decimal comma.
Cost parse_road_cost(std::string_view text);
std::optional<double> parse_decimal(std::string_view text);

constexpr double from_millionths(Cost cost) {
    return static_cast<double>(cost) / millionths_in_one;
}

}  // namespace catmaze
