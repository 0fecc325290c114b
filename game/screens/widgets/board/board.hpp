#pragma once

#include "game/app/app_services.hpp"
#include "game/view/run_view.hpp"

namespace catmaze {

/// Does nothing unless `action` is one of the three that zoom.
void zoom(engine::Camera& camera, Action action);

/// The part of a screen that shows a run: a camera that follows the cat, and the zoom.
class Board {
public:
    Board(Places places, Point cat);

    void place(const Ui& ui, Box box);
    void tick(const Input& input, Vec2 cat, bool reduced_motion);

    void zoom(Action action) { catmaze::zoom(camera_, action); }

    /// The place in the maze under a pixel, in tiles.
    std::optional<Vec2> under(Point pixel) const;

    void draw(Canvas& canvas, RunPicture picture, double between_ticks) const;
    View view(double between_ticks = 1) const { return camera_.view(between_ticks); }
    double density() const { return density_; }
    IdleTime idle_time() const;

private:
    engine::Camera camera_;
    double density_ = 1;
    int age_ = 0;
    bool calm_ = false;
    std::optional<Vec2> left_cat_at_;  ///< Two fingers have scrolled away, until the cat moves.
};

}  // namespace catmaze
