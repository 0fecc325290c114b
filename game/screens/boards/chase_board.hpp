#pragma once

#include "game/screens/boards/hud.hpp"
#include "game/screens/boards/play_board.hpp"
#include "game/view/chase_view.hpp"

namespace catmaze {

/// All that shows a game of Chase, whether it is played or replayed: the board, the figures, the
/// strip of lives and mice, and the banners.
class ChaseBoard {
public:
    ChaseBoard(const ChaseGame& game, const std::array<DressedCat, 2>& cats);

    /// Call after each tick of the game, with its events.
    void follow(const ChaseGame& game, std::span<const ChaseEvent> events);

    /// Moves the scenery, and zooms if `input` asks for that.
    void tick_board(const Input& input, const ChaseGame& game, bool reduced_motion);

    /// Fills in all of the display but its tools.
    static void describe(Hud& hud, const ChaseGame& game);

    /// `tip` takes the place of the usual one.
    void lay_out(Ui& ui, Box room, const ChaseGame& game, const std::optional<Message>& tip = {});
    /// For a little one.
    void hide_numbers() { with_numbers_ = false; }
    void draw(Canvas& canvas, const ChaseGame& game, ChaseView::Options options,
              double between_ticks) const;

    /// Between the arena and `board`.
    Transpose transpose() const { return view_.transpose(); }
    PlayBoard& board() { return board_; }
    const PlayBoard& board() const { return board_; }

private:
    void show_strip(Ui& ui, Box room, const ChaseGame& game, const Message& tip) const;
    void show_banner(Ui& ui, Box board, const ChaseGame& game) const;

    std::array<DressedCat, 2> cats_;
    ChaseView view_;
    PlayBoard board_;
    bool with_numbers_ = true;
    int bonus_ = 0;  ///< For the wave that was cleared last.
};

/// For a maze that must be seen whole. On a phone its outer wall then goes right to the edges.
Box widest_room(const Ui& ui, Box room);

/// Each of two cats, with its count.
void show_tallies(Ui& ui, Box box, const std::array<DressedCat, 2>& cats,
                  std::array<int, 2> counts);

/// As in "Two players · Relaxed".
Message style_label(ChaseStyle style);

}  // namespace catmaze
