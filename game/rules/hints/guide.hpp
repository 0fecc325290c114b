#pragma once

#include <memory>
#include <span>

#include "game/rules/run/puzzle.hpp"

namespace catmaze {

/// What is known of the way from a position to the mouse.
enum class RouteStatus : std::uint8_t {
    Searching,
    Winnable,
    Lost,
    Unknown,  ///< The search gave up.
};

/// How a route is marked on a tile.
struct Footprint {
    Command turn = Command::Wait;
    bool faint = false;  ///< The route comes here only after it has crossed itself.
};

/// A search that is too long for one frame. It may run on any thread, and returns what is then to
/// be called, on the guide's own thread, to give the guide its result.
using LongSearch = std::function<std::function<void()>(const Progress&)>;

/// Keeps the cheapest way from wherever the cat is to the mouse, for the hint and for autoplay.
class Guide {
public:
    Guide() = default;
    virtual ~Guide() = default;
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;

    /// Call with each position that the run comes to.
    virtual void follow(const Position& position) = 0;

    /// Searches again if need be. A long search is not made but returned, once, for the caller to
    /// run; it replaces any earlier one. Otherwise the result is empty.
    [[nodiscard]] virtual LongSearch refresh() = 0;
    virtual RouteStatus route_status() const = 0;

    virtual std::optional<Footprint> footprint_at(Point place) const = 0;

    /// The turns of the way. A plain maze needs none: its footprints never cross.
    virtual std::span<const Command> turns() const { return {}; }

    /// The tiles of the way, for where they are too small for footprints.
    virtual std::span<const Point> tiles() const = 0;
};

/// The right kind of guide for a puzzle, at its start.
std::unique_ptr<Guide> guide_for(const Puzzle& puzzle);

}  // namespace catmaze
