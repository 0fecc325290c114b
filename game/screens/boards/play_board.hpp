#pragma once

#include "game/app/screen.hpp"
#include "game/player/bindings.hpp"
#include "game/view/run_view.hpp"
#include "game/view/scenes/scenery.hpp"

namespace catmaze {

/// Does nothing unless `action` is one of the three that zoom.
void zoom(engine::Camera& camera, Action action);

/// The part of a screen that shows a run: a camera that follows the cat, the zoom, and the scenery
/// round the maze.
class PlayBoard {
public:
    PlayBoard(const Board& board, Point cat);

    /// The first lap of the road is shown whole, however small the window.
    void begin_with(const Puzzle& puzzle);

    void place(const Ui& ui, Box box, const SceneStyle& style);
    void tick(const Input& input, Vec2 cat, bool reduced_motion);

    void zoom(Action action) { catmaze::zoom(camera_, action); }

    /// The place in the maze under a pixel, in tiles.
    std::optional<Vec2> under(Point pixel) const;

    void draw_scenery(Canvas& canvas) const { scenery_.draw(canvas); }
    void draw(Canvas& canvas, RunPicture picture, double between_ticks) const;
    View view(double between_ticks = 1) const { return camera_.view(between_ticks); }
    /// Whether it is too large to be shown whole at first.
    bool needs_zooming() const { return needs_zooming_; }

    double density() const { return density_; }
    IdleTime idle_time() const;

private:
    engine::Camera camera_;
    Scenery scenery_;
    double density_ = 1;
    int age_ = 0;
    bool calm_ = false;
    bool needs_zooming_ = false;
    std::optional<Vec2> left_cat_at_;  ///< Two fingers have scrolled away, until the cat moves.
};

}  // namespace catmaze
