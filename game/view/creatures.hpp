#pragma once

#include <optional>

#include "engine/core/direction.hpp"
#include "game/rules/cat.hpp"
#include "game/view/theme.hpp"

namespace catmaze {

enum class Mood { Awake, Blinking, Happy, Wincing };

inline constexpr int walk_frames = 8;

struct CatPose {
    std::optional<engine::Direction> facing;  ///< Empty when it sits and looks at the player.
    int frame = 0;                            ///< Of the walk cycle.
    Mood mood = Mood::Awake;
    int squash = 0;  ///< In percent, along the way that it faces.
};

Sprite cat_sprite(Cat cat, const CatPose& pose = {});
Sprite cat_face(Cat cat);
Sprite mouse_sprite(bool twitches = false);

/// Something brief that comes round again and again, such as a blink.
struct Habit {
    int period;
    int length;

    bool active(int tick) const { return tick % period >= period - length; }
    Rest rest(int tick) const {
        return Rest::for_ticks((active(tick) ? period : period - length) - tick % period);
    }
};

inline constexpr Habit blinking{200, 8};
inline constexpr Habit twitching{150, 12};

}  // namespace catmaze
