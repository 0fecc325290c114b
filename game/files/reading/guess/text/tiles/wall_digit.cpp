#include "game/files/reading/guess/flood_fill.hpp"
#include "game/files/reading/guess/judge.hpp"
#include "game/files/reading/guess/text/tiles/wall_choice.hpp"

namespace catmaze {
namespace {

/// The matrix as it would be with one digit for the wall, and what speaks for or against that.
class MatrixReading {
public:
    MatrixReading(Rows rows, char wall)
        : maze_(tiles_with_wall(rows, wall)), size_(maze_.grid().size()) {
        for (const auto* marks : {&maze_.starts, &maze_.goals}) {
            for (const ParsedMaze::Mark& mark : *marks) {
                marks_.push_back(mark.place);
            }
        }
    }

    bool is_small() const { return std::max(size_.width, size_.height) <= weights::small_field; }
    bool is_marked() const { return !marks_.empty(); }

    /// How many openings the outer wall has, marks aside. Empty if there is no such wall.
    std::optional<std::size_t> gaps() const {
        Grid closed = maze_.grid();
        for (const Point mark : marks_) {
            closed.set(mark, Tile::Wall);
        }
        const auto found = gaps_in_border(closed);
        return found ? std::optional{found->size()} : std::nullopt;
    }

    /// A generated maze has a post at every even place, and a cell at every odd one.
    bool has_posts_and_cells() const {
        for (int y = 0; y < size_.height; ++y) {
            for (int x = y % 2; x < size_.width; x += 2) {
                if (maze_.grid().is_open({x, y}) != (y % 2 == 1)) {
                    return false;
                }
            }
        }
        return size_.width % 2 == 1 && size_.height % 2 == 1;
    }

    /// An open field, turned inside out, has broad blocks of wall.
    bool has_thin_walls() const {
        std::int64_t blocks = 0;
        for (int y = 1; y < size_.height; ++y) {
            for (int x = 1; x < size_.width; ++x) {
                const Grid& grid = maze_.grid();
                const bool any_open = grid.is_open({x, y}) || grid.is_open({x - 1, y}) ||
                                      grid.is_open({x, y - 1}) || grid.is_open({x - 1, y - 1});
                blocks += any_open ? 0 : 1;
            }
        }
        return blocks == 0 || share_of(blocks, Size{size_.width - 1, size_.height - 1}.area()) <=
                                  weights::thin_walls;
    }

    /// A textbook's field starts in a corner, where no maze has its door.
    bool seals_a_mark() const {
        return std::ranges::any_of(marks_, [this](Point mark) {
            const bool in_corner = (mark.x == 0 || mark.x == size_.width - 1) &&
                                   (mark.y == 0 || mark.y == size_.height - 1);
            return in_corner || maze_.grid().exits(mark).empty();
        });
    }

    bool is_mostly_wall_inside() const {
        const Size inside{size_.width - 2, size_.height - 2};
        return inside.area() <= 0 || 2 * maze_.grid().open_count() < inside.area();
    }

    /// The share of the floor that lies in its largest piece. Turned inside out, it falls apart.
    double wholeness() const {
        Grid left = maze_.grid();
        std::int64_t largest = 0;
        for (const Point tile : points_in(size_)) {
            largest = std::max(largest, wall_up(left, tile));
        }
        return share_of(largest, maze_.grid().open_count());
    }

    double floor_share() const { return share_of(maze_.grid().open_count(), size_.area()); }

    bool has_ends() const { return !settle_ends(maze_).missing_end; }
    bool has_route() const { return route_cost(maze_).has_value(); }

private:
    ParsedMaze maze_;
    Size size_;
    std::vector<Point> marks_;
};

/// For a matrix whose edge is zeros, which a walled maze and an open field both have.
WallDigit inside_an_edge_of_zeros(const MatrixReading& one, const MatrixReading& zero) {
    const double wholeness = zero.wholeness();
    // A small field may have just two ones on its edge by chance.
    const bool by_chance =
        zero.is_small() && !zero.is_marked() && zero.has_ends() && !zero.has_route();
    const bool too_few = !zero.is_marked() && !zero.has_ends() && zero.is_mostly_wall_inside();
    if (zero.seals_a_mark() || wholeness < 0.5 || by_chance || too_few) {
        return WallDigit::One;
    }
    if (zero.has_thin_walls() || zero.has_posts_and_cells()) {
        return WallDigit::Zero;
    }
    const bool is_a_cave = zero.is_marked() && wholeness > weights::whole_cave &&
                           zero.floor_share() > weights::roomy_cave;
    if (is_a_cave && zero.has_route()) {
        return WallDigit::Zero;
    }
    if (wholeness < 1 || !zero.has_route()) {
        return WallDigit::One;
    }
    // The ones are either a passage between thick walls, or a single long obstacle.
    if (!one.has_route()) {
        return WallDigit::Zero;
    }
    return zero.floor_share() < weights::lone_obstacle ? WallDigit::One : WallDigit::Either;
}

}  // namespace

ParsedMaze tiles_with_wall(Rows rows, char wall) {
    ParsedMaze parsed{
        checked_grid(static_cast<std::int64_t>(widest(rows)), std::ssize(rows), Tile::Floor)};
    for (int y = 0; y < std::ssize(rows); ++y) {
        const SymbolRow& row = rows[y];
        for (int x = 0; x < std::ssize(row.symbols); ++x) {
            const char symbol = row.symbols[x];
            if (symbol == wall || symbol == '~') {
                parsed.grid().set({x, y}, symbol == '~' ? Tile::Mud : Tile::Wall);
            } else if (symbol > '1') {
                note_mark(parsed, symbol, {x, y}, row.line);
            }
        }
    }
    return parsed;
}

WallDigit guess_wall_digit(Rows rows) {
    const MatrixReading one(rows, '1');
    const std::optional<std::size_t> gaps_in_ones = one.gaps();
    if (gaps_in_ones && *gaps_in_ones <= 2) {
        return WallDigit::One;
    }

    const MatrixReading zero(rows, '0');
    if (const auto gaps = zero.gaps();
        gaps && (*gaps <= 2 || (zero.has_posts_and_cells() && !one.has_route()))) {
        return inside_an_edge_of_zeros(one, zero);
    }
    if (one.is_marked() || one.has_ends() || !zero.has_ends()) {
        return WallDigit::One;
    }
    // Only with 0 for the wall are the corners open. But the ones may be a wall with many gaps.
    const bool ones_enclose_passages = gaps_in_ones && one.wholeness() == 1;
    return ones_enclose_passages ? WallDigit::Either : WallDigit::Zero;
}

}  // namespace catmaze
