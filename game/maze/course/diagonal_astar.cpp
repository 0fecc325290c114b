#include "game/maze/course/diagonal_astar.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "game/maze/course/tile_space.hpp"

namespace catmaze {
namespace {

constexpr std::array<Point, 8> eight_moves{{{1, 0},
                                            {0, 1},
                                            {-1, 0},
                                            {0, -1},
                                            diagonal_moves[0],
                                            diagonal_moves[1],
                                            diagonal_moves[2],
                                            diagonal_moves[3]}};

/// All the amounts by which a move can raise f.
constexpr std::array<Cost, 6> rises{0,
                                    2 * exact_one - exact_root_two,
                                    2 * exact_root_two - 2 * exact_one,
                                    exact_root_two,
                                    2 * exact_one,
                                    2 * exact_root_two};

constexpr Cost octile(int across, int down) {
    const int longer = std::max(across < 0 ? -across : across, down < 0 ? -down : down);
    const int shorter = std::min(across < 0 ? -across : across, down < 0 ? -down : down);
    return exact_one * (longer - shorter) + exact_root_two * shorter;
}

/// The rise of each move depends only on which way the goal lies, and on how near that is to a
/// diagonal.
class RiseTable {
public:
    using Row = std::array<std::uint8_t, eight_moves.size()>;

    constexpr RiseTable() {
        for (int across = -3; across <= 3; ++across) {
            for (int down = -3; down <= 3; ++down) {
                Row& row = rows_[index_of({across, down})];
                for (std::size_t move = 0; move < eight_moves.size(); ++move) {
                    const Cost rise =
                        (move < 4 ? exact_one : exact_root_two) +
                        octile(across - eight_moves[move].x, down - eight_moves[move].y) -
                        octile(across, down);
                    row[move] =
                        static_cast<std::uint8_t>(std::ranges::find(rises, rise) - rises.begin());
                }
            }
        }
    }

    constexpr const Row& toward(Point goal) const { return rows_[index_of(goal)]; }

private:
    static constexpr int index_of(Point goal) {
        const int lead = (goal.x < 0 ? -goal.x : goal.x) - (goal.y < 0 ? -goal.y : goal.y);
        return (std::clamp(goal.x, -1, 1) + 1) * 15 + (std::clamp(goal.y, -1, 1) + 1) * 5 +
               std::clamp(lead, -2, 2) + 2;
    }

    std::array<Row, 45> rows_{};
};

constexpr RiseTable rise_table;

/// It needs no heap. f never falls, so the tiles that were opened with the same rise come in the
/// order of their f, and a plain queue for each rise keeps them sorted. The next tile is at the
/// head of one of those, unless the stack of tiles whose f did not rise has any.
class DiagonalAStar {
public:
    DiagonalAStar(const Maze& maze, SearchWatcher* watcher)
        : maze_(maze),
          grid_(maze.grid),
          watcher_(watcher),
          marks_(grid_.padded().begin(), grid_.padded().end()),
          best_f_(new Cost[marks_.size()]) {
        for (std::size_t move = 0; move < eight_moves.size(); ++move) {
            steps_[move] = eight_moves[move].x + eight_moves[move].y * grid_.stride();
        }
        heads_.fill(no_way);
    }

    Finding run() {
        Finding finding;
        open({h_at(maze_.start), grid_.index_of(maze_.start), maze_.start}, 0, 0);
        while (const std::optional<Waiting> here = take()) {
            if (watcher_ != nullptr) {
                watcher_->taken({here->place}, here->place == maze_.goal);
            }
            if (here->place == maze_.goal) {
                finding.path = trace_back();
                break;
            }
            ++finding.expanded;
            expand(*here);
        }
        return finding;
    }

private:
    struct Waiting {
        Cost f;
        int index;
        Point place;
    };

    // A mark starts as the tile itself, and gains these bits, and above them the move that led to
    // it.
    static constexpr unsigned wall_bit = static_cast<unsigned>(Tile::Wall);
    static constexpr unsigned seen_bit = 4;
    static constexpr unsigned closed_bit = 8;
    static constexpr unsigned move_shift = 4;
    unsigned mark_at(int index) const { return static_cast<unsigned>(marks_[index]); }

    Cost h_at(Point place) const { return octile(maze_.goal.x - place.x, maze_.goal.y - place.y); }
    static double value_of(Cost cost) { return static_cast<double>(cost) / exact_one; }

    std::optional<Waiting> take() {
        for (;;) {
            Waiting next{};
            if (!queues_[0].empty()) {
                next = queues_[0].back();
                queues_[0].pop_back();
            } else {
                const auto rise =
                    static_cast<std::size_t>(std::ranges::min_element(heads_) - heads_.begin());
                if (heads_[rise] == no_way) {
                    return std::nullopt;
                }
                next = queues_[rise][taken_[rise]++];
                heads_[rise] =
                    taken_[rise] < queues_[rise].size() ? queues_[rise][taken_[rise]].f : no_way;
            }

            if ((mark_at(next.index) & closed_bit) == 0) {
                marks_[next.index] = static_cast<Tile>(mark_at(next.index) | closed_bit);
                return next;
            }
        }
    }

    void expand(const Waiting& here) {
        // Walls are as good as random, so the moves are first gathered as bits, without a branch.
        unsigned walls = 0;
        unsigned closed = 0;
        for (unsigned move = 0; move < eight_moves.size(); ++move) {
            const unsigned mark = mark_at(here.index + steps_[move]);
            walls |= (mark & wall_bit) / wall_bit << move;
            closed |= (mark & closed_bit) / closed_bit << move;
        }
        const unsigned sides = walls & 0xFU;
        const unsigned corners = (sides | sides >> 1U | sides << 3U) << 4U;

        const RiseTable::Row& rise_of = rise_table.toward(maze_.goal - here.place);
        for (unsigned moves = ~(walls | corners | closed) & 0xFFU; moves != 0; moves &= moves - 1) {
            const auto move = static_cast<unsigned>(std::countr_zero(moves));
            const Waiting next{here.f + rises[rise_of[move]], here.index + steps_[move],
                               here.place + eight_moves[move]};
            if ((mark_at(next.index) & seen_bit) == 0 || next.f < best_f_[next.index]) {
                open(next, move, rise_of[move]);
            }
        }
    }

    void open(const Waiting& tile, unsigned move, std::size_t rise) {
        marks_[tile.index] = static_cast<Tile>(seen_bit | move << move_shift);
        best_f_[tile.index] = tile.f;
        queues_[rise].push_back(tile);
        heads_[rise] = rise == 0 ? no_way : std::min(heads_[rise], tile.f);
        if (watcher_ != nullptr) [[unlikely]] {
            const auto parent = tile.place == maze_.start
                                    ? std::nullopt
                                    : std::optional{tile.place - eight_moves[move]};
            watcher_->opened({{tile.place},
                              parent,
                              value_of(tile.f - h_at(tile.place)),
                              value_of(h_at(tile.place)),
                              value_of(tile.f)});
        }
    }

    std::vector<PathStep> trace_back() const {
        std::vector<PathStep> path;
        for (Point place = maze_.goal;;) {
            const int index = grid_.index_of(place);
            path.push_back({place, value_of(best_f_[index] - h_at(place)), value_of(h_at(place))});
            if (place == maze_.start) {
                break;
            }
            place = place - eight_moves[mark_at(index) >> move_shift];
        }
        std::ranges::reverse(path);
        return path;
    }

    const Maze& maze_;
    const Grid& grid_;
    SearchWatcher* watcher_;
    std::vector<Tile> marks_;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would be cleared, which takes longer than
    // many searches.
    std::unique_ptr<Cost[]> best_f_;
    std::array<int, eight_moves.size()> steps_{};
    std::array<std::vector<Waiting>, rises.size()> queues_;
    std::array<std::size_t, rises.size()> taken_{};
    std::array<Cost, rises.size()> heads_{};  ///< The f of the first tile that waits in each queue.
};

}  // namespace

Finding diagonal_astar(const Maze& maze, SearchWatcher* watcher) {
    return DiagonalAStar(maze, watcher).run();
}

}  // namespace catmaze
