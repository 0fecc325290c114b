#include "game/screens/play/play_panel.hpp"

#include "game/screens/widgets/labels.hpp"

namespace catmaze {

int play_panel_rows(const Run& run) {
    constexpr int rows_of_every_run = 8;
    const bool uses_space = run.puzzle().campaign().another != nullptr || run.style().can_wait;
    return rows_of_every_run + (uses_space ? 1 : 0) + (run.maze().pieces.has_movers() ? 1 : 0);
}

std::optional<Action> fill_play_panel(SidePanel& panel, const AppServices& app,
                                      const PlayController& controller) {
    const Run& run = controller.run();
    panel.describe(run, app.settings().cat, run.puzzle().campaign().caption(run.puzzle()).heading);
    panel.move_row();
    if (run.style().can_wait) {
        panel.action_row(Action::Wait, message("action.wait"));
    }
    panel.action_row(Action::Route, controller.hint_shown());
    if (controller.autoplaying()) {
        panel.speed_row(Action::Autoplay, key_label(app, Action::Autoplay),
                        message("play.speed", app.settings().autoplay_speed));
    } else {
        panel.action_row(Action::Autoplay);
    }
    if (run.maze().pieces.has_movers()) {
        panel.action_row(Action::Preview, app.settings().preview);
    }
    if (run.puzzle().campaign().another != nullptr) {
        panel.action_row(Action::NewMaze);
    }
    panel.action_row(Action::Restart);
    panel.action_row(Action::Undo);
    panel.action_row(Action::Lab, message(run.style().lab_label));
    panel.zoom_row();
    panel.action_row(Action::Pause);
    return panel.clicked();
}

}  // namespace catmaze
