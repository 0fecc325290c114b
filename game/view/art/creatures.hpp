#pragma once

#include <optional>

#include "engine/core/direction.hpp"
#include "game/rules/basics/breed.hpp"
#include "game/rules/basics/cat.hpp"
#include "game/rules/basics/prizes.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

enum class Mood { Awake, Blinking, Happy, Wincing };

/// What a cat does when it is not walking.
enum class Pastime { None, Sniffing, Washing, Dozing, Purring };

inline constexpr int walk_frames = 8;

struct Pose {
    std::optional<engine::Direction> facing;  ///< Empty when it sits and looks at the player.
    int frame = 0;                            ///< Of the walk cycle, or of the pastime.
    Mood mood = Mood::Awake;
    int squash = 0;  ///< In percent, along the way that it faces.
    Pastime pastime = Pastime::None;

    friend bool operator==(const Pose&, const Pose&) = default;
};

Sprite cat_sprite(const DressedCat& cat, const Pose& pose = {});
Sprite cat_face(const DressedCat& cat);

/// Each of Classic's kittens has a look of its own.
Sprite kitten_sprite(int kitten, const Pose& pose = {});
/// On its own, and large.
Sprite prize_sprite(const Prize& prize);

/// It faces left.
Sprite mouse_sprite(bool twitches = false);
Sprite mirrored(const Sprite& sprite);

/// It sleeps when `Blinking`, and is frightened when `Wincing`.
Sprite dog_sprite(Breed breed, const Pose& pose = {});

/// The part of its walk that a creature shows after `tiles` tiles. One stride takes two.
inline int walk_frame(double tiles) {
    return engine::floor_to_int(tiles * walk_frames / 2) % walk_frames;
}

// How many tiles wide each is drawn.
inline constexpr double cat_tiles = 1.32;
inline constexpr double dog_tiles = 1.32;
inline constexpr double mouse_tiles = 1.05;

/// Something brief that comes round again and again, such as a blink.
struct Periodic {
    int period;
    int length;

    bool active(int tick) const { return tick % period >= period - length; }
    IdleTime idle_time(int tick) const {
        return IdleTime::for_ticks((active(tick) ? period : period - length) - tick % period);
    }
};

inline constexpr Periodic blinking{200, 8};
inline constexpr Periodic twitching{150, 12};

}  // namespace catmaze
