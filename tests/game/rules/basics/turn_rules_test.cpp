#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

/// The level need not be winnable.
struct Table {
    explicit Table(const std::string& rows, std::string_view letters)
        : rules(std::make_shared<const Maze>(maze_of(rows))), last(Outcome::at(rules.start())) {
        for (const char letter : letters) {
            last = rules.play(last.after, static_cast<Command>(command_letters.find(letter)));
            cost += last.cost;
        }
    }

    TurnRules rules;
    Outcome last;
    int cost = 0;
};

TEST(TurnRules, MoveTheCat) {
    using Kind = Outcome::Kind;
    struct Case {
        const char* why;
        const char* rows;
        const char* letters;
        Point cat;
        int cost;
        Kind kind;
    };
    for (const Case& row : {
             Case{"the mouse waits for the fish", "fSE", "R", {1, 0}, 0, Kind::Blocked},
             Case{"fish, then mouse", "fSE", "LRR", {2, 0}, 3, Kind::Won},
             Case{"a door needs a key", "SRE", "R", {0, 0}, 0, Kind::Blocked},
             Case{"of its own colour", "SbRE", "RR", {1, 0}, 1, Kind::Blocked},
             Case{"a key is used up", "SrRRE", "RRR", {2, 0}, 2, Kind::Blocked},
             Case{"a door stays open", "SrR.E", "RRLRRR", {4, 0}, 6, Kind::Won},
             Case{"two keys open two doors", "SyyYYE", "RRRRR", {5, 0}, 5, Kind::Won},
             Case{"a flap is not entered backward", "S<E", "R", {0, 0}, 0, Kind::Blocked},
             Case{"or sideways", "SvE ...", "R", {0, 0}, 0, Kind::Blocked},
             Case{"or backed out of", "S>.E", "RL", {1, 0}, 1, Kind::Blocked},
             Case{"a slide stops at a wall", "S===#E", "R", {3, 0}, 1, Kind::Moved},
             Case{"or on floor", "S==..E", "R", {3, 0}, 1, Kind::Moved},
             Case{"or in mud, which it pays for", "S==~.E", "R", {3, 0}, 3, Kind::Moved},
             Case{"or before a locked door", "S==R.E", "R", {2, 0}, 1, Kind::Moved},
             Case{"or before a mouse that must wait", "fS==E", "R", {3, 0}, 1, Kind::Moved},
             Case{"or at the mouse", "S==E=", "R", {3, 0}, 1, Kind::Won},
             Case{"or at the dog", "S==D=E", "R", {3, 0}, 1, Kind::Caught},
             Case{"a box leads to its twin", "S1#2#21.E", "R", {6, 0}, 1, Kind::Moved},
             Case{"and back", "S1#1.E", "RRL", {1, 0}, 3, Kind::Moved},
             Case{"waiting in a box goes nowhere", "S1#1.E", "R.", {3, 0}, 2, Kind::Moved},
             Case{"the cat wins before the dog moves", "SED", "R", {1, 0}, 1, Kind::Won},
             Case{"a caught cat stays caught", "ES.D", ".L", {1, 0}, 1, Kind::Nothing},
             Case{"a plain maze has no waiting", "S.E", ".", {0, 0}, 0, Kind::Nothing},
         }) {
        SCOPED_TRACE(row.why);
        const Table table(row.rows, row.letters);
        EXPECT_EQ(table.last.after.cat, row.cat);
        EXPECT_EQ(table.cost, row.cost);
        EXPECT_EQ(table.last.kind, row.kind);
    }
}

TEST(TurnRules, TheDogTakesTwoStepsSidewaysFirst) {
    const auto dog_after_a_wait = [](const char* rows) {
        return Table(rows, ".").last.after.dog.value();
    };
    EXPECT_EQ(dog_after_a_wait("S...E ..... ..... ...D."), (Point{1, 3}));
    EXPECT_EQ(dog_after_a_wait("S...E ..... ..... ..#D."), (Point{2, 2}));
    EXPECT_EQ(dog_after_a_wait("S...E ..... ...#. ..#D."), (Point{3, 3}));
    for (const char* for_cats_only : {"S..RDE", "S..<DE", "1S.1DE"}) {
        EXPECT_EQ(dog_after_a_wait(for_cats_only), (Point{4, 0})) << for_cats_only;
    }
    EXPECT_EQ(dog_after_a_wait("S===fDE"), (Point{3, 0}));
}

TEST(TurnRules, TheMouseRunsWhenTheCatIsNear) {
    const auto mouse_after_a_wait = [](const char* rows) {
        return Table(rows, ".").last.after.mouse;
    };
    EXPECT_EQ(mouse_after_a_wait("S...M."), (Point{4, 0}));
    EXPECT_EQ(mouse_after_a_wait("S..M.."), (Point{4, 0}));
    EXPECT_EQ(mouse_after_a_wait("S.M# ...."), (Point{2, 1}));
    EXPECT_EQ(mouse_after_a_wait(".S. .M. ..."), (Point{2, 1}));
    EXPECT_EQ(mouse_after_a_wait("1SM1"), (Point{2, 0}));
    EXPECT_EQ(Table("S.M.", "RRR").last.kind, Outcome::Kind::Won);
}

TEST(TurnRules, UndoIsFreeAndRestoresEverything) {
    MazeRun run(puzzle_of("Srf=R1#1.M. ########### ..........D"));
    const Position start = run.position();
    play(run, "RRRR.ZZZZZ");
    EXPECT_EQ(run.position(), start);
    EXPECT_EQ(run.score().cost, 0);
    EXPECT_EQ(run.score().aid, Aid::None);
}

}  // namespace
}  // namespace catmaze::test
