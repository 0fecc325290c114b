#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "game/maze/solvers/best_first.hpp"
#include "game/maze/solvers/bucket.hpp"

namespace catmaze {

/// A* with Manhattan distance, and no heap.
///
/// A move changes h by 1, and g by 1 or 3. So f = g + h stays the same for a move onto floor
/// toward the goal, and rises by 2 for going away from it and by 2 for mud. The open list is
/// therefore three stacks, for the tiles at f, f + 2 and f + 4. g is f - h, and is never stored.
///
/// Nothing can be cheaper than the lowest f, so a tile is settled once it is in the first stack.
/// One byte a tile records that, with the way back. The other two stacks may hold a tile twice,
/// and are sifted when their turn comes.
template <class Observer>
class GridAStar {
public:
    GridAStar(const Grid& grid, const Query& query, Observer& observer)
        : grid_(grid),
          query_(query),
          observer_(observer),
          marks_(std::make_unique_for_overwrite<Marks>(grid.padded().size())),
          f_(manhattan(query.start, query.goal)) {}

    Solution run() {
        const OpenEntry start(grid_.index_of(query_.start), query_.start.x, Direction::Right);
        open_[0].push(start);
        observer_.opened(visit_of(start, f_));

        // Each rise of f lets the search stray one row farther from the start and the goal. Only
        // those rows are copied, so a short search costs little in a large maze.
        int top = std::min(query_.start.y, query_.goal.y);
        int bottom = std::max(query_.start.y, query_.goal.y);
        for (int y = top; y <= bottom; ++y) {
            copy_row(y);
        }
        while (!open_[0].empty() || !open_[1].empty() || !open_[2].empty()) {
            copy_row(--top);
            copy_row(++bottom);
            settle(open_[0]);
            if (expand_lowest()) {
                return {route_found(), expanded_};
            }
            std::swap(open_[0], open_[1]);
            std::swap(open_[1], open_[2]);
            f_ += 2;
        }
        return {std::nullopt, expanded_};
    }

private:
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would have to be filled first.
    using Marks = Tile[];

    // A mark starts as the tile itself. Settling sets the wall's bit, so that nothing enters the
    // tile again. Expanding it adds the way back, in the bits above.
    static constexpr unsigned bits(Tile mark) { return static_cast<unsigned>(mark); }
    static constexpr Tile settled(Tile mark) {
        return static_cast<Tile>(bits(mark) | bits(Tile::Wall));
    }
    static constexpr Tile closed(Direction came_by) {
        return static_cast<Tile>(bits(Tile::Wall) | index_of(came_by) << 2U);
    }
    static constexpr Direction way_in(Tile mark) {
        return static_cast<Direction>(bits(mark) >> 2U);
    }

    void copy_row(int y) {
        if (y >= -1 && y <= grid_.size().height) {
            const int first = grid_.index_of({-1, y});
            std::copy_n(&grid_.padded()[first], grid_.stride(), &marks_[first]);
        }
    }

    Route route_found() const {
        const std::array steps{1, grid_.stride(), -1, -grid_.stride()};
        const Tile* const marks = marks_.get();
        const int start = grid_.index_of(query_.start);

        // The goal's f is the route's cost, and no route has more moves than that.
        std::vector<Exit> moves(f_);
        auto first = moves.end();
        for (int index = grid_.index_of(query_.goal); index != start;) {
            const Direction move = way_in(marks[index]);
            *--first = exit_of(move);
            index -= steps[index_of(move)];
        }
        moves.erase(moves.begin(), first);
        return {std::move(moves), f_};
    }

    /// Settles the tiles of the stack whose turn has come, and drops those settled before.
    void settle(Bucket& bucket) {
        bucket.keep_if([marks = marks_.get()](OpenEntry entry) {
            const Tile mark = marks[entry.index()];
            marks[entry.index()] = settled(mark);
            return mark < Tile::Wall;
        });
    }

    /// Expands every tile that has the lowest f. Returns true on reaching the goal.
    bool expand_lowest() {
        // Local copies stay in registers, where members would be read again after every store.
        Bucket::Writer same(open_[0]);
        Bucket::Writer higher(open_[1]);
        Tile* const marks = marks_.get();
        const std::ptrdiff_t stride = grid_.stride();
        const int goal = grid_.index_of(query_.goal);
        const int goal_x = query_.goal.x;
        const int goal_row = goal - goal_x;

        const auto offer_floor = [&](OpenEntry next, Tile& mark, bool nearer) {
            const Tile tile = mark;
            const bool is_floor = tile == Tile::Floor;
            if (nearer) {
                // A branch is quicker here than `push_if`: the next pop would wait for the tile.
                if (is_floor) {
                    mark = settled(tile);
                    same.push(next);
                }
            } else {
                higher.push_if(is_floor, next);
            }
            if (is_floor) {
                observer_.opened(visit_of(next, nearer ? f_ : f_ + 2));
            }
            return bits(tile);
        };

        while (!same.empty()) {
            const OpenEntry here = same.pop();
            Tile* const mark = marks + here.index();
            *mark = closed(here.came_by());
            observer_.taken(grid_.place_of(here.index()));
            if (here.index() == goal) {
                return true;
            }

            ++expanded_;
            same.make_room();
            higher.make_room();
            const auto toward = [&](Direction move) { return here.moved(move, stride); };
            unsigned seen = offer_floor(toward(Direction::Right), mark[1], here.x() < goal_x);
            seen |= offer_floor(toward(Direction::Down), mark[stride], here.index() < goal_row);
            seen |= offer_floor(toward(Direction::Left), mark[-1], here.x() > goal_x);
            seen |= offer_floor(toward(Direction::Up), mark[-stride],
                                here.index() >= goal_row + stride);
            if ((seen & bits(Tile::Mud)) != 0) [[unlikely]] {
                offer_mud(here, higher);
            }
        }
        return false;
    }

    void offer_mud(OpenEntry here, Bucket::Writer& higher) {
        const Point place = grid_.place_of(here.index());
        for (const Direction move : all_directions) {
            const OpenEntry next = here.moved(move, grid_.stride());
            if (marks_[next.index()] != Tile::Mud) {
                continue;
            }
            const bool nearer =
                manhattan(place + move, query_.goal) < manhattan(place, query_.goal);
            if (nearer) {
                higher.push(next);
            } else {
                open_[2].push(next);
            }
            observer_.opened(visit_of(next, nearer ? f_ + 2 : f_ + 4));
        }
    }

    Visit visit_of(OpenEntry entry, int f) const {
        const Point place = grid_.place_of(entry.index());
        const int h = manhattan(place, query_.goal);
        const auto way_back = place == query_.start
                                  ? std::nullopt
                                  : std::optional{exit_of(opposite(entry.came_by()))};
        return {place, way_back, f - h, static_cast<double>(h), static_cast<double>(f)};
    }

    const Grid& grid_;
    const Query& query_;
    Observer& observer_;
    std::unique_ptr<Marks> marks_;
    std::array<Bucket, 3> open_;
    int f_;
    int expanded_ = 0;
};

/// Takes the open tile with the lowest g + h. Another shape, another heuristic or a weight does not
/// fit the three stacks, and goes to the general search.
template <class Observer>
Solution astar(Places places, const Query& query, Observer& observer) {
    const double weight = query.weight.value_or(1);
    if (places.grid() == nullptr || query.heuristic != Heuristic::Manhattan || weight != 1) {
        return best_first(places, query, {.heuristic = query.heuristic, .weight = weight},
                          observer);
    }
    return GridAStar<Observer>(*places.grid(), query, observer).run();
}

}  // namespace catmaze
