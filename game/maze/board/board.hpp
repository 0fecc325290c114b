#pragma once

#include <optional>
#include <string>

#include "engine/core/text/message.hpp"
#include "game/maze/board/way.hpp"

namespace catmaze {

class CellGraph;
class Grid;

/// Where passages cross, there is a place under the bridge and another on it.
enum class Storey : std::uint8_t { Ground, UnderBridge, OnBridge };

/// Any maze without its cat and its mouse: places, the ways out of each, what those cost, and where
/// to draw them. Behind it is a `Grid` of tiles, a `CellGraph` or a `RoadMap`.
class Board {
public:
    virtual ~Board() = default;

    // Places. Each is known by a `Point`, and also has a number, for tables.

    /// A rectangle that holds every place's `Point`.
    virtual Size size() const = 0;

    /// Where there is no place, there is wall.
    virtual Tile at(Point place) const = 0;
    bool is_open(Point place) const { return at(place) != Tile::Wall; }
    virtual std::int64_t count(Tile tile) const = 0;
    std::int64_t open_count() const {
        return static_cast<std::int64_t>(table_length()) - count(Tile::Wall);
    }

    /// Visits the open places, row by row.
    void each_place(auto visit) const {
        for (const Point place : points_in(size())) {
            if (is_open(place)) {
                visit(place);
            }
        }
    }

    virtual std::size_t table_length() const { return size().count(); }
    virtual int index_of(Point place) const = 0;
    virtual Point place_of(int index) const = 0;

    /// As files and answers have it: "3,4", "3,4 bridge" or a town's name.
    virtual std::string name_of(Point place) const;
    /// The same for a sentence.
    virtual engine::Message label(Point place) const;

    // Exits and costs.

    /// The moves that meet no wall, in the order of their exits.
    virtual WayList ways(Point place) const = 0;
    /// The same for the places that one can come from.
    virtual WayList ways_in(Point place) const { return ways(place); }
    /// Exits are numbered from 0 up to this.
    virtual unsigned sides(Point place) const = 0;
    virtual bool has_way(Point place, Exit exit) const;
    /// `exit` must be open.
    virtual Way way(Point place, Exit exit) const = 0;
    /// There must be one.
    Way way_between(Point from, Point to) const;

    /// In millionths.
    virtual Cost cost(Way way) const { return millionths_in_one * cost_to_enter(at(way.to)); }

    /// Never more than the moves that it would take if there were no walls.
    virtual int fewest_moves(Point /*from*/, Point /*to*/) const { return 0; }
    /// As the crow flies, counted in the longest move that there is.
    virtual double straight_distance(Point from, Point to) const {
        return length(centre(to) - centre(from));
    }
    /// The h that the map itself gives a place, in millionths.
    virtual Cost stated_estimate(Point /*place*/) const { return 0; }

    // Positions, in tiles.

    virtual Size extent() const = 0;
    virtual Vec2 centre(Point place) const = 0;
    virtual std::optional<Point> place_at(Vec2 position) const = 0;
    /// The middle of one side.
    virtual Vec2 door(Point place, Exit side) const = 0;
    virtual Storey storey(Point /*place*/) const { return Storey::Ground; }
    /// The place itself, or for a bridge the place beneath it.
    virtual Point on_ground(Point place) const { return place; }

    /// Which way a side lies from the middle of its place. Its length is 1.
    Vec2 heading(Point place, Exit side) const { return unit(door(place, side) - centre(place)); }
    /// Part of the way from one place to another.
    virtual Vec2 between(Point from, Point to, double fraction) const {
        return lerp(centre(from), centre(to), fraction);
    }

    // For what only one kind of board has, such as sprites or a quicker search. Null for any other.
    virtual const Grid* as_grid() const { return nullptr; }
    virtual const CellGraph* as_cells() const { return nullptr; }

protected:
    Board() = default;
    Board(const Board&) = default;
    Board& operator=(const Board&) = default;
};

}  // namespace catmaze
