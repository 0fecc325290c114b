#pragma once

#include "game/app/app_services.hpp"
#include "game/screens/play/play_controller.hpp"

namespace catmaze {

/// The line under a level. It teaches the level's newest idea, shows the fish and keys, says why a
/// move was refused, and offers a way out when the level is lost. It never holds up play.
class LevelStrip {
public:
    /// Call with what each tick did.
    void note(const Outcome& outcome);

    /// Whether it is offering a way out, which Enter or a gamepad's A takes.
    static bool offers(const PlayController& controller);

    void lay_out(Ui& ui, const AppServices& app, Box room, PlayController& controller) const;

private:
    Message words(const AppServices& app, const PlayController& controller) const;

    Obstacle obstacle_ = Obstacle::Wall;
};

/// One line on the newest idea that a level has.
Message level_tip(const AppServices& app, const Maze& maze);

}  // namespace catmaze
