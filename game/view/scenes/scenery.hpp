#pragma once

#include <vector>

#include "game/view/scenes/wildlife.hpp"

namespace catmaze {

Sprite scenery_sprite(const char* name);

/// The ground of a scene, and the things that stand and live on it.
class Scenery {
public:
    /// All in pixels.
    struct Stage {
        const SceneStyle* style = &style_of(Land::Garden);
        Rect area;  ///< Things stand only here, though the ground goes everywhere.
        std::vector<Rect> keep_clear;
        double density = 1;

        friend bool operator==(const Stage&, const Stage&) = default;
    };

    /// Finds room for as much as fits. The same stage always gets the same arrangement.
    void arrange(Stage stage);

    void tick(bool reduced_motion);
    /// Whatever stands at this pixel hops, and a creature comes out of it. Returns whether any
    /// does.
    bool poke(Point pixel);
    void draw(Canvas& canvas) const;

    IdleTime idle_time() const;

private:
    struct Thing {
        Sprite sprite;
        Rect area;
        int ticks_to_settle = 0;
    };

    Stage stage_;
    std::vector<Thing> things_;
    std::vector<Rect> patches_;  ///< Where the creatures are.
    Wildlife wildlife_;
    bool calm_ = false;
};

/// Sky, hills and a hedge, down to `horizon` pixels from the top.
void draw_distance(Canvas& canvas, int horizon, double density);

}  // namespace catmaze
