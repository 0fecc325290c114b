#include "game/maze/generators/generate.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

// What only the real algorithm would make.

Maze any_maze(const char* generator) {
    const Size cells{*rc::gen::inRange(1, 20), *rc::gen::inRange(1, 20)};
    return generate({&parse_generator(generator), cells, *rc::gen::arbitrary<std::uint64_t>()});
}

Size cells_of(const Maze& maze) {
    return {maze.grid().size().width / 2, maze.grid().size().height / 2};
}

bool opens(const Maze& maze, Point cell, Direction side) {
    return cells_of(maze).contains(cell + side) && maze.grid().is_open(tile_of(cell) + side);
}

TEST(Texture, BinaryTreeOpensEachCellUpOrLeft) {
    expect_property([] {
        const Maze maze = any_maze("binary-tree");
        for (int number = 1; number < cells_of(maze).area(); ++number) {
            const Point cell{number % cells_of(maze).width, number / cells_of(maze).width};
            RC_ASSERT(opens(maze, cell, Direction::Up) != opens(maze, cell, Direction::Left));
        }
    });
}

TEST(Texture, SidewinderOpensEachRunUpOnce) {
    expect_property([] {
        const Maze maze = any_maze("sidewinder");
        for (int y = 1; y < cells_of(maze).height; ++y) {
            int doors = 0;
            for (int x = 0; x < cells_of(maze).width; ++x) {
                doors += opens(maze, {x, y}, Direction::Up) ? 1 : 0;
                if (!opens(maze, {x, y}, Direction::Right)) {
                    RC_ASSERT(std::exchange(doors, 0) == 1);
                }
            }
        }
    });
}

bool divides_all_the_way(const Maze& maze, engine::Rect room) {
    const auto doors = [&](Point first, int length, Direction along, Direction across) {
        int count = 0;
        for (Point cell = first; length-- > 0; cell = cell + along) {
            count += opens(maze, cell, across) ? 1 : 0;
        }
        return count;
    };
    for (int cut = 1; cut < room.width; ++cut) {
        if (doors({room.x + cut, room.y}, room.height, Direction::Down, Direction::Left) == 1) {
            return divides_all_the_way(maze, {room.x, room.y, cut, room.height}) &&
                   divides_all_the_way(maze, {room.x + cut, room.y, room.width - cut, room.height});
        }
    }
    for (int cut = 1; cut < room.height; ++cut) {
        if (doors({room.x, room.y + cut}, room.width, Direction::Right, Direction::Up) == 1) {
            return divides_all_the_way(maze, {room.x, room.y, room.width, cut}) &&
                   divides_all_the_way(maze, {room.x, room.y + cut, room.width, room.height - cut});
        }
    }
    return room.size().area() == 1;
}

TEST(Texture, DivisionIsRoomsWithinRooms) {
    expect_property([] {
        const Maze maze = any_maze("division");
        RC_ASSERT(divides_all_the_way(maze, {0, 0, cells_of(maze).width, cells_of(maze).height}));
    });
    EXPECT_FALSE(divides_all_the_way(generate(parse_code("kruskal-20x20-1")), {0, 0, 20, 20}));
}

/// Follows a generator's steps, to see in what order it works.
struct Habits final : CarveObserver {
    void changed(Point /*place*/, Tile /*tile*/) override {}
    void linked(Point /*cell*/, Way /*way*/) override {}
    void cleared() override {}
    void stepped(CarveStep step, Point cell) override {
        jumps += last && manhattan(*last, cell) > 1 ? 1 : 0;
        rows_back = std::max(rows_back, lowest_row - cell.y);
        lowest_row = std::max(lowest_row, cell.y);
        retreats += step == CarveStep::Retreat ? 1 : 0;
        last = cell;
    }

    std::optional<Point> last;
    int jumps = 0;
    int retreats = 0;
    int lowest_row = 0;
    int rows_back = 0;
};

TEST(Texture, EachWorksInItsOwnOrder) {
    const auto habits_of = [](const char* name) {
        Habits habits;
        generate({&parse_generator(name), {30, 30}, 1}, habits);
        return habits;
    };
    EXPECT_EQ(habits_of("backtracker").jumps, 0);
    EXPECT_EQ(habits_of("backtracker").retreats, 899);
    EXPECT_EQ(habits_of("aldous-broder").jumps, 0);
    EXPECT_EQ(habits_of("hunt-and-kill").retreats, 0);
    EXPECT_LT(habits_of("hunt-and-kill").jumps, 150);
    EXPECT_GT(habits_of("prim").jumps, 800);
    EXPECT_GT(habits_of("growing-tree").jumps, 150);
    EXPECT_EQ(habits_of("eller").rows_back, 0);
}

}  // namespace
}  // namespace catmaze::test
