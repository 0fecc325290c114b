#pragma once

#include <deque>

#include "game/app/input_style.hpp"
#include "game/app/profile.hpp"
#include "game/app/screen.hpp"
#include "game/screens/boards/play_controller.hpp"
#include "game/screens/play/piece_demo.hpp"

namespace catmaze {

/// The line under a level. It shows each new thing at work, one at a time, gives the level's tip,
/// shows the fish and keys, says why a move was refused, and offers a way out when the level is
/// lost. It never holds up play.
class LevelStrip {
public:
    LevelStrip(const AdventureProgress& progress, const Puzzle& puzzle);

    /// Call with what each tick did.
    void tick(Profile& profile, const Outcome& outcome);
    IdleTime idle_time() const { return plays_demo() ? IdleTime::none() : IdleTime::until_input(); }

    /// Whether it is offering a way out, which Enter or a gamepad's A takes.
    static bool offers(const PlayController& controller);

    void lay_out(Ui& ui, InputStyle style, Box room, PlayController& controller) const;

private:
    bool plays_demo() const;
    void tick_demo(Profile& profile, const Outcome& outcome);
    Message words(const PlayController& controller) const;

    std::shared_ptr<const Maze> maze_;
    std::string code_;
    Obstacle obstacle_ = Obstacle::Wall;
    /// What this level brings to Adventure, and what this player has never seen. The first shows.
    std::deque<PieceDemo> demos_;
};

}  // namespace catmaze
