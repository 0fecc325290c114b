#include "game/scenes/play_scene.hpp"

#include "game/scenes/export_scene.hpp"
#include "game/scenes/help_scene.hpp"
#include "game/scenes/lab/lab_scene.hpp"
#include "game/scenes/labels.hpp"
#include "game/scenes/pause_scene.hpp"
#include "game/scenes/side_panel.hpp"
#include "game/scenes/victory_scene.hpp"

namespace catmaze {
namespace {

/// The cat is seen to catch the mouse before the overlay covers it.
constexpr int ticks_to_savour = 14;

SharedReplay record_on_this_maze(const ClassicProgress& progress, const Origin& origin) {
    SharedReplay best = origin.level ? progress.record_at(*origin.level) : nullptr;
    return best && best->origin.name() == origin.name() ? best : nullptr;
}

}  // namespace

PlayScene::PlayScene(Shell& shell, const Puzzle& puzzle, const Opening& opening)
    : shell_(shell),
      attempt_(opening.resumed ? resume(puzzle, *opening.resumed) : Run(puzzle)),
      board_(puzzle.maze->grid.size(), run().cat()),
      keeper_(shell.profile()) {
    attempt_.show_hint(opening.hint);
    attempt_.set_autoplay(opening.autoplay);
    if (SharedReplay best = record_on_this_maze(shell.profile().classic(), puzzle.origin)) {
        ghost_.emplace(puzzle, std::move(best));
    }
}

Transition PlayScene::update(const Input& input) {
    // Not in the constructor: the scene that this one replaces saves itself after that.
    if (!std::exchange(entered_, true)) {
        keeper_.keep(run());
    }
    if (run().won()) {
        advance(input);
        ticks_since_catch_ += attempt_.motion().sliding() ? 0 : 1;
        if (ticks_since_catch_ < ticks_to_savour) {
            return Transition::stay();
        }
        return Transition::push<VictoryScene>(shell_, run(), keeper_.set_record());
    }

    if (input.signal == engine::Signal::FocusLost ||
        input.signal == engine::Signal::GamepadRemoved) {
        attempt_.steering().clear();
        return pause();
    }
    if (const auto action =
            input.press ? shell_.controls().action_for(*input.press) : std::nullopt) {
        if (Transition next = perform(*action); !next.stays()) {
            return next;
        }
    }
    offer_.update(shell_, input);
    if (!(input.pointer.pressed && offer_.covers(input.pointer.position))) {
        input_.steer(shell_, input, board_, attempt_);
    }
    advance(input);
    return Transition::stay();
}

void PlayScene::advance(const Input& input) {
    const Outcome outcome = attempt_.tick(shell_.settings());
    sound_for(outcome);
    keeper_.watch(run());
    if (ghost_ && (run().clock_running() || run().won())) {
        ghost_->advance_to(run().score().ticks);
    }
    board_.tick(input, attempt_.motion().centre(1), shell_.settings().reduced_motion);
}

Transition PlayScene::lay_out(Ui& ui) {
    const Origin& origin = run().puzzle().origin;
    const bool coded = origin.code() != nullptr;
    SidePanel panel(ui, shell_, coded ? 9 : 8);
    board_.place(ui, panel.board());
    panel.describe(
        run(), shell_.settings().cat,
        origin.level ? origin_label(origin) : message(coded ? "play.custom" : "play.file"));

    std::optional<Action> clicked;
    const auto note = [&clicked](std::optional<Action> action) {
        clicked = action ? action : clicked;
    };
    if (panel.key_row("panel.move", move_keys_label(shell_), move_row_label(shell_))) {
        note(Action::Help);
    }
    note(panel.action_row(Action::Route, attempt_.hint_shown()));
    note(attempt_.autoplaying()
             ? panel.speed_row(Action::Autoplay, key_label(shell_, Action::Autoplay),
                               message("play.speed", shell_.settings().autoplay_speed))
             : panel.action_row(Action::Autoplay));
    if (coded) {
        note(panel.action_row(Action::NewMaze));
    }
    note(panel.action_row(Action::Restart));
    note(panel.action_row(Action::Undo));
    note(panel.action_row(Action::Lab));
    note(panel.zoom_row());
    note(panel.action_row(Action::Pause));

    offer_.lay_out(ui, shell_, panel.board());
    return clicked && !run().won() ? perform(*clicked) : Transition::stay();
}

Transition PlayScene::perform(Action action) {
    switch (action) {
        case Action::Route:
            attempt_.show_hint(!attempt_.hint_shown());
            shell_.play(attempt_.hint_shown() ? Sound::Hint : Sound::Click);
            break;
        case Action::Autoplay:
            attempt_.set_autoplay(!attempt_.autoplaying());
            shell_.play(attempt_.autoplaying() ? Sound::Meow : Sound::Click);
            break;
        case Action::Undo:
            attempt_.set_autoplay(false);
            attempt_.steering().tap_undo();
            break;
        case Action::Slower:
        case Action::Faster: {
            const int speed = stepped(autoplay_speeds, shell_.settings().autoplay_speed,
                                      action == Action::Faster ? 1 : -1);
            shell_.profile().set(&Settings::autoplay_speed, speed);
            if (!attempt_.autoplaying()) {
                shell_.notices().say(message("notice.autoplay_speed", speed));
            }
            break;
        }
        case Action::NewMaze:
            return new_maze();
        case Action::Restart:
            return restart();
        case Action::Lab:
            return open_lab();
        case Action::Pause:
            return pause();
        case Action::Help:
            return Transition::push<HelpScene>(shell_);
        default:
            board_.zoom(action);
    }
    return Transition::stay();
}

Transition PlayScene::new_maze() {
    const Origin& origin = run().puzzle().origin;
    const std::optional<Origin> next =
        origin.level ? classic_level(*origin.level, *shell_.settings().generator, shell_.new_seed())
                     : reshuffled(origin, shell_.new_seed());
    return next ? start_maze(shell_, *next, {.hint = attempt_.hint_shown()}) : Transition::stay();
}

Transition PlayScene::restart() {
    return Transition::reset<PlayScene>(shell_, run().puzzle(),
                                        Opening{.hint = attempt_.hint_shown()});
}

Transition PlayScene::open_lab() {
    attempt_.count_hint();
    keeper_.keep(run());
    return Transition::push<LabScene>(shell_,
                                      Maze{run().maze().grid, run().cat(), run().maze().goal});
}

Transition PlayScene::pause() {
    keeper_.keep(run());
    PauseScene::Choices choices{.restart = [this] { return restart(); },
                                .lab = [this] { return open_lab().instead(); }};
    if (run().puzzle().origin.code() != nullptr) {
        choices.new_maze = [this] { return new_maze(); };
    }
    choices.export_maze = [this] {
        return Transition::push<ExportScene>(shell_, run().puzzle().maze,
                                             file_stem(run().puzzle().origin));
    };
    return Transition::push<PauseScene>(shell_, std::move(choices));
}

void PlayScene::sound_for(const Outcome& outcome) {
    if (outcome.kind == Outcome::Kind::Won) {
        shell_.play(Sound::Meow);
    } else if (outcome.kind == Outcome::Kind::Blocked) {
        shell_.play(Sound::Bump);
    } else if (outcome.moved()) {
        shell_.play(run().score().steps % 2 == 0 ? Sound::Step : Sound::OtherStep);
    }
}

void PlayScene::draw_below(Canvas& canvas, double between_ticks) const {
    RunPicture picture = attempt_.picture(shell_.settings());
    if (ghost_) {
        picture.ghost.emplace(ghost_->on_board());
    }
    board_.draw(canvas, picture, between_ticks);
}

Rest PlayScene::rest() const {
    const bool ghost_walks = ghost_ && run().clock_running() &&
                             (ghost_->playback().next_tick() || ghost_->motion().sliding());
    if (!entered_ || run().won() || ghost_walks || keeper_.has_unsaved(run())) {
        return Rest::none();
    }
    return std::min({attempt_.rest(), board_.rest(), offer_.rest()});
}

Message PlayScene::window_title() const {
    return screen_title(origin_label(run().puzzle().origin));
}

}  // namespace catmaze
