#pragma once

#include <optional>

#include "engine/core/geometry.hpp"
#include "engine/core/input.hpp"

namespace engine {

/// Where a world of square tiles lies on the canvas in one frame.
struct View {
    Rect viewport;
    Point origin;  ///< The pixel at the top left of tile 0,0.
    /// Pixels a tile. From 1 up it is a whole number, because fractional tiles leave seams.
    double scale = 1;
    Size world;

    Point to_pixel(Vec2 position) const;
    Vec2 to_world(Point pixel) const;
    Point tile_at(Point pixel) const;
    Rect pixels_of(Point tile) const;
    Rect world_pixels() const;
    Rect visible_tiles() const;
    bool shows_whole_world() const;
};

/// The least side of a tile that can be read, in layout units.
inline constexpr double readable_tile = 17;

/// Shows the whole world while its tiles are large enough to read, and otherwise follows a target.
class Camera {
public:
    explicit Camera(Size world) : world_(world) {}

    /// `density` is pixels a layout unit: tiles keep their size relative to the interface.
    void set_viewport(Rect viewport, double density);

    /// Positive steps zoom in. Zooming out stops at the whole world.
    void zoom(int steps);
    void zoom_to_fit();
    /// Forgets what the user has chosen.
    void zoom_as_usual();
    /// Unless the user zooms, it follows rather than show tiles of fewer layout units than this.
    void set_least_tile(double units);

    /// Zooms so that what is under `pixel` stays there.
    void zoom_at(Point pixel, int steps);

    /// Zooms and slides, so that the world stays under two fingers.
    void pinch(const Pinch& fingers);

    /// Slides the world by so many pixels.
    void drag(Point pixels);

    /// Call once a tick: eases toward `target`, in tiles.
    void follow(Vec2 target);
    /// The same, but only as far as keeps `target` so many tiles from the edge.
    void keep_in_sight(Vec2 target, double margin);
    void jump_to(Vec2 target);

    Vec2 target() const { return target_; }
    bool moving() const { return previous_ != centre_; }
    View view(double between_ticks = 1) const;

private:
    double fitting_scale() const;
    double scale() const;
    Vec2 kept_inside(Vec2 centre) const;

    Size world_;
    Rect viewport_{0, 0, 1, 1};
    double density_ = 1;
    double least_units_ = readable_tile;
    std::optional<double> chosen_units_;  ///< A tile's side in layout units, once the user zooms.
    Vec2 target_;
    Vec2 centre_;
    Vec2 previous_;
};

}  // namespace engine
