#include "game/scenes/play_panel.hpp"

#include "game/scenes/labels.hpp"

namespace catmaze {

int play_panel_rows(const Run& run) {
    constexpr int rows_of_every_run = 8;
    const bool uses_space = run.puzzle().origin.code() != nullptr || run.maze().is_level();
    return rows_of_every_run + (uses_space ? 1 : 0) + (run.maze().pieces.has_movers() ? 1 : 0);
}

std::optional<Action> fill_play_panel(SidePanel& panel, const Shell& shell,
                                      const Attempt& attempt) {
    const Run& run = attempt.run();
    panel.describe(run, shell.settings().cat, origin_heading(run.puzzle().origin));
    panel.move_row();
    if (run.maze().is_level()) {
        panel.action_row(wait_action, message("action.wait"));
    }
    panel.action_row(Action::Route, attempt.hint_shown());
    if (attempt.autoplaying()) {
        panel.speed_row(Action::Autoplay, key_label(shell, Action::Autoplay),
                        message("play.speed", shell.settings().autoplay_speed));
    } else {
        panel.action_row(Action::Autoplay);
    }
    if (run.maze().pieces.has_movers()) {
        panel.action_row(Action::Preview, shell.settings().preview);
    }
    if (run.puzzle().origin.code() != nullptr) {
        panel.action_row(Action::NewMaze);
    }
    panel.action_row(Action::Restart);
    panel.action_row(Action::Undo);
    panel.action_row(Action::Lab, run.maze().is_level() ? message("action.lab_level")
                                                        : action_label(Action::Lab));
    panel.zoom_row();
    panel.action_row(Action::Pause);
    return panel.clicked();
}

}  // namespace catmaze
