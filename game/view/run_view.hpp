#pragma once

#include <span>

#include "game/rules/hints/guide.hpp"
#include "game/rules/run/run.hpp"
#include "game/view/turn_motion.hpp"

namespace catmaze {

struct CatOnBoard {
    DressedCat cat;
    const TurnMotion& motion;
};

/// All that is on the board in one frame of a run.
struct RunPicture {
    const Run& run;
    CatOnBoard player;
    std::optional<CatOnBoard> ghost;
    std::optional<CatOnBoard> rival;  ///< In a race.
    const Guide* hint = nullptr;
    bool next_move_only = false;  ///< The hint then has no paw prints.
    bool trail = true;
    bool preview = false;
    bool fork_keys = false;  ///< At a fork between cells, show which keys go where.
    bool mouse_twitches = false;
    std::optional<Point> cursor;
    bool on_a_tray = true;
    std::span<const Point> lit;  ///< The places that a click can reach.
    std::optional<Vec2> hand;    ///< The fingertip that shows how to lead the cat.
    std::optional<Sprite> in_hand;
    std::optional<Figure> butterfly;
    /// If not, bubbles at the edge show the way to whatever is out of sight.
    bool with_minimap = true;
};

/// Draws the maze, its marks and its creatures, and a minimap if some of it is out of sight.
void draw_run(Canvas& canvas, const View& view, double density, const RunPicture& picture,
              double between_ticks);

}  // namespace catmaze
