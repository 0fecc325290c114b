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

    void tick(bool reduced_motion) { wildlife_.tick(reduced_motion); }
    void draw(Canvas& canvas) const;

    IdleTime idle_time() const {
        return patches_.empty() ? IdleTime::until_input() : wildlife_.idle_time();
    }

private:
    struct Thing {
        Sprite sprite;
        Rect area;
    };

    Stage stage_;
    std::vector<Thing> things_;
    std::vector<Rect> patches_;  ///< Where the creatures are.
    Wildlife wildlife_;
};

/// Sky, hills and a hedge, down to `horizon` pixels from the top.
void draw_distance(Canvas& canvas, int horizon, double density);

}  // namespace catmaze
