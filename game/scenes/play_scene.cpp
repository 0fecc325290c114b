#include "game/scenes/play_scene.hpp"

#include "game/scenes/adventure_map_scene.hpp"
#include "game/scenes/export_scene.hpp"
#include "game/scenes/help_scene.hpp"
#include "game/scenes/lab/lab_scene.hpp"
#include "game/scenes/labels.hpp"
#include "game/scenes/pause_scene.hpp"
#include "game/scenes/play_panel.hpp"
#include "game/scenes/victory_scene.hpp"
#include "game/view/sound_cues.hpp"

namespace catmaze {
namespace {

/// The cat is seen to catch the mouse before the overlay covers it.
constexpr int ticks_to_savour = 14;

}  // namespace

PlayScene::PlayScene(Shell& shell, const Puzzle& puzzle, const Opening& opening)
    : shell_(shell),
      attempt_(opening.resumed ? resume(puzzle, *opening.resumed) : Run(puzzle)),
      board_(puzzle.maze->grid.size(), run().cat()),
      keeper_(shell.profile()) {
    attempt_.show_hint(opening.hint);
    attempt_.set_autoplay(opening.autoplay);
    // A level's ghost would seem to walk through doors and dogs.
    SharedReplay best = is_level() ? nullptr : record_for(shell.profile(), puzzle.origin);
    if (best && best->origin.name() == puzzle.origin.name()) {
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

    if (loses_control(input)) {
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
    if (const auto sound = sound_of(outcome, run().rules(), run().score().steps)) {
        shell_.play(*sound);
    }
    strip_.note(outcome);
    keeper_.watch(run());
    if (ghost_ && (run().clock_running() || run().won())) {
        ghost_->advance_to(run().score().ticks);
    }
    board_.tick(input, attempt_.motion().centre(1), shell_.settings().reduced_motion);
}

Transition PlayScene::lay_out(Ui& ui) {
    SidePanel panel(ui, shell_, play_panel_rows(run()));
    Box room = panel.board();
    if (is_level()) {
        strip_.lay_out(ui, shell_, room.cut_bottom(LevelStrip::height, 14), attempt_);
    }
    board_.place(ui, room);
    const std::optional<Action> clicked = fill_play_panel(panel, shell_, attempt_);
    offer_.lay_out(ui, shell_, room);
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
        case Action::Preview:
            if (run().maze().pieces.has_movers() && !LevelStrip::offers(attempt_)) {
                shell_.profile().set(&Settings::preview, !shell_.settings().preview);
            }
            break;
        case Action::Undo:
            queue(Command::Undo);
            break;
        case Action::Slower:
        case Action::Faster:
            change_autoplay_speed(action == Action::Faster ? 1 : -1);
            break;
        case Action::NewMaze:  // Which is also `wait_action`.
            if (is_level()) {
                queue(Command::Wait);
                break;
            }
            return new_maze();
        case Action::Restart:
            return restart();
        case Action::Lab:
            return open_lab();
        case Action::Pause:
            return pause();
        case Action::Help:
            return Transition::push<HelpScene>(shell_,
                                               is_level() ? Mode::Adventure : Mode::Classic);
        default:
            board_.zoom(action);
    }
    return Transition::stay();
}

void PlayScene::queue(Command command) {
    attempt_.set_autoplay(false);
    attempt_.steering().tap(command);
}

void PlayScene::change_autoplay_speed(int by) {
    const int speed = stepped(autoplay_speeds, shell_.settings().autoplay_speed, by);
    shell_.profile().set(&Settings::autoplay_speed, speed);
    if (!attempt_.autoplaying()) {
        shell_.notices().say(message("notice.autoplay_speed", speed));
    }
}

Transition PlayScene::new_maze() {
    const Origin& origin = run().puzzle().origin;
    const std::optional<Origin> next =
        origin.classic_level
            ? classic_level(*origin.classic_level, *shell_.settings().generator, shell_.new_seed())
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
    // A level in mid-play has keys in hand, which no maze can hold, so it opens at its start.
    Maze maze = run().maze();
    maze.start = is_level() ? maze.start : run().cat();
    return Transition::push<LabScene>(shell_, std::move(maze));
}

Transition PlayScene::pause() {
    keeper_.keep(run());
    PauseScene::Choices choices{.mode = is_level() ? Mode::Adventure : Mode::Classic,
                                .restart = [this] { return restart(); },
                                .lab = [this] { return open_lab().instead(); }};
    if (run().puzzle().origin.code() != nullptr) {
        choices.new_maze = [this] { return new_maze(); };
    }
    if (run().puzzle().origin.level_code() != nullptr) {
        choices.map = [this] {
            return to_adventure_map(shell_, *run().puzzle().origin.level_code());
        };
    }
    choices.export_maze = [this] {
        return Transition::push<ExportScene>(
            shell_, NamedMaze{run().puzzle().origin.name(), run().puzzle().maze},
            [this] { attempt_.count_hint(); });
    };
    return Transition::push<PauseScene>(shell_, std::move(choices));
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
