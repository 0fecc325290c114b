#pragma once

#include "game/view/art/scene_style.hpp"

namespace catmaze {

/// It faces right.
inline Sprite critter_of(const SceneStyle& style) {
    return Sprite(std::string("life/") + style.critter);
}

/// The small creatures of a scene. They take turns to cross their patches, and rest in between, so
/// that a still game draws few frames.
class Wildlife {
public:
    void tick(bool reduced_motion);

    void draw(Canvas& canvas, const SceneStyle& style, Rect patch, int number) const;

    IdleTime idle_time() const;

private:
    int age_ = 0;
    bool calm_ = false;
};

}  // namespace catmaze
