#include "game/search/fast/grid_astar.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "game/search/fast/bucket.hpp"

namespace catmaze {
namespace {

/// A* with Manhattan distance, and no heap.
///
/// A move changes h by 1, and g by 1 or 3. So f = g + h stays the same for a move onto floor
/// toward the goal, and rises by 2 for going away from it and by 2 for mud. The open list is
/// therefore three stacks, for the tiles at f, f + 2 and f + 4. g is f - h, and is never stored.
///
/// Nothing can be cheaper than the lowest f, so a tile is settled once it is in the first stack.
/// One byte a tile records that, with the way back. The other two stacks may hold a tile twice,
/// and are sifted when their turn comes.
template <bool is_watched>
class GridAStar {
public:
    GridAStar(const Grid& grid, Point start, Point goal, SearchObserver* observer)
        : grid_(grid),
          start_(start),
          goal_(goal),
          observer_(observer),
          marks_(std::make_unique_for_overwrite<Marks>(grid.padded().size())),
          f_(manhattan(start, goal)) {}

    SearchResult run() {
        const PackedTile start(grid_.index_of(start_), start_.x, Direction::Right);
        open_[0].push(start);
        tell_of_opening(start, f_);

        // Each rise of f lets the search stray one row farther from the start and the goal. Only
        // those rows are copied, so a short search costs little in a large maze.
        int top = std::min(start_.y, goal_.y);
        int bottom = std::max(start_.y, goal_.y);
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
        const int start = grid_.index_of(start_);

        // The goal's f is the route's cost, and no route has more moves than that.
        std::vector<Exit> moves(f_);
        auto first = moves.end();
        for (int index = grid_.index_of(goal_); index != start;) {
            const Direction move = way_in(marks[index]);
            *--first = exit_of(move);
            index -= steps[index_of(move)];
        }
        moves.erase(moves.begin(), first);
        return {std::move(moves), static_cast<double>(f_)};
    }

    /// Settles the tiles of the stack whose turn has come, and drops those settled before.
    void settle(Bucket& bucket) {
        bucket.keep_if([marks = marks_.get()](PackedTile entry) {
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
        const int goal = grid_.index_of(goal_);
        const int goal_x = goal_.x;
        const int goal_row = goal - goal_x;

        const auto offer_floor = [&](PackedTile next, Tile& mark, bool nearer) {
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
                tell_of_opening(next, nearer ? f_ : f_ + 2);
            }
            return bits(tile);
        };

        while (!same.empty()) {
            const PackedTile here = same.pop();
            Tile* const mark = marks + here.index();
            *mark = closed(here.came_by());
            tell_of_taking(here);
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

    void offer_mud(PackedTile here, Bucket::Writer& higher) {
        const Point place = grid_.place_of(here.index());
        for (const Direction move : all_directions) {
            const PackedTile next = here.moved(move, grid_.stride());
            if (marks_[next.index()] != Tile::Mud) {
                continue;
            }
            const bool nearer = manhattan(place + move, goal_) < manhattan(place, goal_);
            if (nearer) {
                higher.push(next);
            } else {
                open_[2].push(next);
            }
            tell_of_opening(next, nearer ? f_ + 2 : f_ + 4);
        }
    }

    void tell_of_opening(PackedTile tile, int f) const {
        if constexpr (is_watched) {
            const Point place = grid_.place_of(tile.index());
            const int h = manhattan(place, goal_);
            const auto parent =
                place == start_ ? std::nullopt : std::optional{place + opposite(tile.came_by())};
            observer_->hear(
                {SearchEvent::Kind::Opened, {{place}, parent, 1.0 * (f - h), 1.0 * h, 1.0 * f}});
        }
    }

    void tell_of_taking(PackedTile tile) const {
        if constexpr (is_watched) {
            const Point place = grid_.place_of(tile.index());
            observer_->hear(
                {place == goal_ ? SearchEvent::Kind::GoalTaken : SearchEvent::Kind::Taken,
                 {{place}}});
        }
    }

    const Grid& grid_;
    Point start_;
    Point goal_;
    SearchObserver* observer_;
    std::unique_ptr<Marks> marks_;
    std::array<Bucket, 3> open_;
    int f_;
    int expanded_ = 0;
};

}  // namespace

SearchResult grid_astar(const Grid& grid, Point start, Point goal, SearchObserver* observer) {
    return observer != nullptr ? GridAStar<true>(grid, start, goal, observer).run()
                               : GridAStar<false>(grid, start, goal, nullptr).run();
}

}  // namespace catmaze
