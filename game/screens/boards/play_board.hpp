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

    /// For a finger no corridor is narrower than one. Otherwise the first lap of the journey is
    /// shown whole, however small the window.
    void frame(const Puzzle& puzzle, bool for_a_finger);

    /// With `tools`, the scenery also stands round those.
    void place(const Ui& ui, Box box, const SceneStyle& style, std::optional<Box> tools = {});
    /// Returns whether a press has landed on the scenery, which then answers.
    bool poke_scenery(const engine::Pointer& pointer);
    void tick(const Input& input, Vec2 cat, bool reduced_motion);

    void zoom(Action action) { catmaze::zoom(camera_, action); }
    /// Shows the whole maze, or goes back to the usual view if all of it shows.
    void toggle_whole_maze();
    /// Shows all of it for a moment, or until the player does something.
    void glimpse_whole_maze();
    bool is_glimpsing() const { return glimpse_ticks_ > 0; }

    /// The place in the maze under a pixel, in tiles.
    std::optional<Vec2> under(Point pixel) const;

    void draw_scenery(Canvas& canvas) const { scenery_.draw(canvas); }
    void draw(Canvas& canvas, RunPicture picture, double between_ticks) const;
    View view(double between_ticks = 1) const { return camera_.view(between_ticks); }
    /// Whether it is too large to be shown whole at first.
    bool needs_zooming() const { return needs_zooming_; }
    bool is_for_a_finger() const { return for_a_finger_; }

    double density() const { return density_; }
    IdleTime idle_time() const;

private:
    engine::Camera camera_;
    Scenery scenery_;
    double density_ = 1;
    int age_ = 0;
    int glimpse_ticks_ = 0;
    bool calm_ = false;
    bool needs_zooming_ = false;
    bool for_a_finger_ = false;
    bool is_small_ = false;            ///< It needs no minimap.
    std::optional<Vec2> left_cat_at_;  ///< Two fingers have scrolled away, until the cat moves.
};

}  // namespace catmaze
