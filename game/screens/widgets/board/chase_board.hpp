#pragma once

#include "game/screens/widgets/board/board.hpp"
#include "game/screens/widgets/board/side_panel.hpp"
#include "game/view/chase_view.hpp"

namespace catmaze {

/// All that shows a game of Chase, whether it is played or replayed: the board, the figures, the
/// strip of lives and mice, and the banners.
class ChaseBoard {
public:
    ChaseBoard(const ChaseGame& game, Cat cat);

    /// Call after each tick of the game, with its events.
    void follow(const ChaseGame& game, std::span<const ChaseEvent> events);

    /// For where the board can be zoomed, and so has to follow the cat.
    void tick_board(const Input& input, const ChaseGame& game);

    void lay_out(Ui& ui, SidePanel& panel, const ChaseGame& game, const Message& heading);
    void draw(Canvas& canvas, const ChaseGame& game, ChaseView::Options options,
              double between_ticks) const;

    Board& board() { return board_; }
    const Board& board() const { return board_; }

private:
    void show_strip(Ui& ui, Box box, const ChaseGame& game) const;
    void show_banner(Ui& ui, Box board, const ChaseGame& game) const;

    Cat cat_;
    ChaseView view_;
    Board board_;
    int bonus_ = 0;  ///< For the wave that was cleared last.
};

/// As in "Two players · Relaxed".
Message style_label(ChaseStyle style);

}  // namespace catmaze
