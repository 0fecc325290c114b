#pragma once

#include "game/app/screen.hpp"
#include "game/maze/generators/carve_recording.hpp"
#include "game/screens/common/form_picker.hpp"
#include "game/screens/lab/timeline.hpp"

namespace catmaze {

/// Watching a generator make its maze.
class CarveScreen final : public Screen {
public:
    CarveScreen(AppServices& app, std::function<void(Maze)> use);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override {
        return timeline_.playing() ? IdleTime::none() : IdleTime::until_input();
    }
    Message window_title() const override { return screen_title(message("carve.title")); }

private:
    void choose_maze(Ui& ui, const std::vector<Box>& places);
    void record();

    AppServices& app_;
    std::function<void(Maze)> use_;
    FormPicker picker_;
    int height_ = 5;
    MazeCode code_;
    CarveRecording recording_;
    Timeline timeline_;
    View view_;
    double density_ = 1;
};

/// What a generator is doing at a step of its recording.
Message carve_sentence(const Generator& generator, const CarveRecording& recording, int step);

}  // namespace catmaze
