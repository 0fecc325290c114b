#pragma once

#include "game/maze/carve_recording.hpp"
#include "game/scenes/lab/timeline.hpp"

namespace catmaze {

/// Watching a generator make its maze.
class CarveScene final : public Scene {
public:
    CarveScene(Shell& shell, std::function<void(Maze)> use);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override { return timeline_.playing() ? Rest::none() : Rest::until_input(); }
    Message window_title() const override { return screen_title(message("carve.title")); }

private:
    void choose_maze(Ui& ui, Box row);
    void record();

    Shell& shell_;
    std::function<void(Maze)> use_;
    MazeCode code_;
    CarveRecording recording_;
    Timeline timeline_;
    View view_;
    double density_ = 1;
};

/// What a generator is doing at a step of its recording.
Message carve_sentence(const Generator& generator, const CarveRecording& recording, int step);

}  // namespace catmaze
