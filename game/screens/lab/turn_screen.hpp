#pragma once

#include "game/screens/boards/twin_boards.hpp"
#include "game/screens/common/menu.hpp"
#include "game/screens/lab/searches/number_pad.hpp"
#include "game/teaching/exercise.hpp"

namespace catmaze {

/// Your turn: the student runs the search.
class TurnScreen final : public Screen {
public:
    struct Frame {
        Message title;
        MenuItem when_done;  ///< It has nothing to choose if there is nowhere to go on to.
        std::function<void()> on_done;
    };

    TurnScreen(AppServices& app, Exercise exercise, Frame frame);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override { return boards_.idle_time(); }
    Message window_title() const override { return screen_title(frame_.title); }

    const Exercise& exercise() const { return exercise_; }
    View view() const { return boards_.view(Side::Left); }

private:
    const Maze& maze() const { return exercise_.story().maze(); }
    bool wants_number() const {
        return exercise_.task() != Exercise::Task::Pick && exercise_.task() != Exercise::Task::Done;
    }

    void take_pick(Ui& ui, Box board);
    void pick(Ui& ui, std::optional<Point> place);
    void show_card(Ui& ui, Column& column, Menu& menu);
    void show_side(Ui& ui, Box box) const;
    void react(Ui& ui, bool was_right);

    AppServices& app_;
    Exercise exercise_;
    Frame frame_;
    TwinBoards boards_;
    NumberPad pad_;
    Point cursor_;
};

}  // namespace catmaze
