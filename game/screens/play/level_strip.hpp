#pragma once

#include <deque>

#include "game/app/input_style.hpp"
#include "game/app/profile.hpp"
#include "game/app/screen.hpp"
#include "game/screens/boards/play_controller.hpp"
#include "game/screens/play/piece_demo.hpp"

namespace catmaze {

/// The line under a level. It shows each new piece at work, gives the level's tip, shows the fish
/// and keys, says why a move was refused, and offers a way out when the level is lost. It never
/// holds up play.
class LevelStrip {
public:
    LevelStrip(const AdventureProgress& progress, const Maze& maze);

    /// Call with what each tick did.
    void tick(Profile& profile, const Outcome& outcome);
    IdleTime idle_time() const {
        return demos_.empty() ? IdleTime::until_input() : IdleTime::none();
    }

    /// Whether it is offering a way out, which Enter or a gamepad's A takes.
    static bool offers(const PlayController& controller);

    void lay_out(Ui& ui, InputStyle style, Box room, PlayController& controller) const;

private:
    Message words(const PlayController& controller) const;

    Obstacle obstacle_ = Obstacle::Wall;
    std::deque<PieceDemo> demos_;
};

}  // namespace catmaze
