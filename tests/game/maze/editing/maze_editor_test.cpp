#include "game/maze/editing/maze_editor.hpp"

#include "game/maze/editing/rooms.hpp"
#include "game/maze/model/maze_text.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(MazeEditor, UndoesAndRedoesWholeStrokes) {
    MazeEditor editor(empty_room({9, 7}));
    std::vector<Maze> history{editor.maze()};
    Rng dice(4);
    const auto anywhere = [&dice] { return Point{dice.below(11) - 1, dice.below(9) - 1}; };
    while (history.size() < 40) {
        const int before = editor.revision();
        editor.apply_line(static_cast<Brush>(dice.below(5)), anywhere(), anywhere());
        editor.apply_line(Brush::Mud, anywhere(), anywhere());
        editor.end_stroke();
        ASSERT_EQ(editor.maze().grid().at(editor.maze().start), Tile::Floor);
        ASSERT_NE(editor.maze().start, editor.maze().goal());
        if (editor.revision() != before) {
            history.push_back(editor.maze());
        }
    }
    for (std::size_t index = history.size() - 1; index > 0; --index) {
        editor.undo();
        ASSERT_EQ(editor.maze(), history[index - 1]);
    }
    EXPECT_FALSE(editor.unsaved());
    for (std::size_t index = 1; index < history.size(); ++index) {
        editor.redo();
        ASSERT_EQ(editor.maze(), history[index]);
    }
}

TEST(MazeEditor, ANewStrokeAfterUndoIsNotTheSavedMaze) {
    MazeEditor editor(empty_room({9, 7}));
    editor.apply(Brush::Wall, {0, 0});
    editor.mark_saved();
    editor.undo();
    editor.apply(Brush::Mud, {0, 0});
    EXPECT_TRUE(editor.unsaved());
    EXPECT_FALSE(editor.can_redo());
}

TEST(MazeEditor, AnyPaintingOfPiecesReadsBackAndCanBeUndone) {
    const Maze first = maze_of("S.... ..#~. ..... ..... ..... ....E");
    MazeEditor editor(first);
    Rng dice(1);
    for (int stroke = 0; stroke < 2000; ++stroke) {
        const Tool tool = dice.percent(25) ? Tool{static_cast<Brush>(dice.below(5))}
                                           : Tool{all_pieces[dice.below(all_pieces.size())].piece};
        editor.apply(tool, {dice.below(5), dice.below(6)});
        editor.end_stroke();
        if (dice.percent(2)) {
            editor.toggle_running_mouse();
        }
        ASSERT_EQ(read_level(native_text(editor.maze())), editor.maze());
    }
    while (editor.can_undo()) {
        editor.undo();
    }
    EXPECT_EQ(editor.maze(), first);
}

TEST(MazeEditor, ALargeMazeTakesNoPieces) {
    MazeEditor editor(empty_room({most_level_tiles_a_side + 1, 3}));
    editor.apply(Piece{Piece::Kind::Ice}, {0, 0});
    EXPECT_FALSE(editor.maze().is_level());
    EXPECT_TRUE(editor.refusal(Piece{Piece::Kind::Ice}));
}

}  // namespace
}  // namespace catmaze::test
