#pragma once

#include "game/app/screen.hpp"
#include "game/rules/adventure/piece_ideas.hpp"
#include "game/rules/run/run.hpp"
#include "game/view/turn_motion.hpp"

namespace catmaze {

/// Plays an idea's little level, again and again.
class PieceDemo {
public:
    explicit PieceDemo(const PieceIdea& idea);

    void tick();
    /// Cuts its room off the left of `room`.
    void lay_out(Ui& ui, Box& room, const DressedCat& cat) const;

    const PieceIdea& idea() const { return *idea_; }
    int showings() const { return showings_; }

private:
    static constexpr int ticks_a_turn = 30;

    const PieceIdea* idea_;
    Run run_;
    TurnMotion motion_;
    std::size_t turn_ = 0;
    int ticks_left_ = ticks_a_turn;
    int showings_ = 0;
};

}  // namespace catmaze
