#include "game/scenes/chase/chase_scene.hpp"

#include "game/scenes/chase/chase_menu_scene.hpp"
#include "game/scenes/chase/chase_over_scene.hpp"
#include "game/scenes/help_scene.hpp"
#include "game/scenes/labels.hpp"
#include "game/scenes/pause_scene.hpp"
#include "game/view/creatures.hpp"
#include "game/view/sound_cues.hpp"

namespace catmaze {
namespace {

/// The pause menu hides the maze, so the player gets a moment to find the cat again.
constexpr int ticks_after_a_pause = 45;

}  // namespace

ChaseScene::ChaseScene(Shell& shell, const ChaseSetup& setup, const Opening& opening)
    : shell_(shell),
      game_(setup),
      stage_(game_, shell.settings().cat),
      keeper_(shell.profile()),
      routes_(opening.hint) {
    pilots_.set_bot(opening.autoplay);
}

Transition ChaseScene::update(const Input& input) {
    if (game_.over()) {
        return Transition::push<ChaseOverScene>(shell_, keeper_.finish(game_), routes_);
    }
    if (loses_control(input)) {
        return pause();
    }
    const ChaseStyle style = game_.setup().style;
    if (const auto action =
            input.press ? chase_controls(shell_, style).action_for(*input.press) : std::nullopt) {
        if (Transition next = perform(*action); !next.stays()) {
            return next;
        }
    }
    if (!style.two_players) {
        offer_.update(shell_, input);
    }
    Input steering = input;
    steering.pointer.down = input.pointer.down && !offer_.covers(input.pointer.position);
    pilots_.steer(shell_, steering, stage_.board(), game_);

    if (ticks_to_settle_ > 0) {
        --ticks_to_settle_;
        return Transition::stay();
    }
    const std::span<const ChaseEvent> events = game_.tick();
    stage_.follow(game_, events);
    keeper_.watch(game_);
    for (const ChaseEvent& event : events) {
        shell_.play(sound_of(event));
    }
    return Transition::stay();
}

Transition ChaseScene::lay_out(Ui& ui) {
    const bool two = game_.setup().style.two_players;
    SidePanel panel(ui, shell_, 9);
    stage_.lay_out(ui, panel, game_, message("chase.title"));

    const bool pads = shell_.gamepad_in_use();
    if (two) {
        const Cat cat = shell_.settings().cat;
        panel.player_row("panel.move",
                         pads ? message("chase.pad", 1) : bound_move_keys_label(shell_),
                         message("chase.player", 1), cat_face(cat), pilots_.bot_has(0));
        panel.player_row("panel.move2",
                         pads ? message("chase.pad", 2) : Message::literal(wasd_letters()),
                         message("chase.player", 2), cat_face(partner_of(cat)), pilots_.bot_has(1));
    } else {
        panel.move_row();
    }
    const auto key_of = [&](Action action) {
        return key_label(pads ? info(action).button
                              : chase_controls(shell_, game_.setup().style).key_for(action));
    };
    panel.key_row(Action::Route, key_of(Action::Route), message("chase.routes"), routes_);
    panel.key_row(Action::Autoplay, key_of(Action::Autoplay), message("chase.bot"),
                  pilots_.has_bot(game_));
    panel.key_row(Action::Restart, key_of(Action::Restart), action_label(Action::Restart));
    panel.key_row(Action::Pause, key_of(pads ? Action::Pause : break_action),
                  action_label(Action::Pause));
    for (const ChaseDog& dog : game_.field().dogs) {
        panel.legend_row(dog_sprite(dog.breed),
                         message("chase.dog", breed_label(dog.breed), habit_label(dog.breed)));
    }

    offer_.lay_out(ui, shell_, panel.board());
    return panel.clicked() ? perform(*panel.clicked()) : Transition::stay();
}

Transition ChaseScene::perform(Action action) {
    if (action == Action::Route) {
        routes_ = !routes_;
        shell_.play(Sound::Click);
    } else if (action == Action::Autoplay) {
        pilots_.set_bot(!pilots_.has_bot(game_));
        shell_.play(pilots_.has_bot(game_) ? Sound::Meow : Sound::Click);
    } else if (action == Action::Restart) {
        return restart(game_.setup().code);
    } else if (action == Action::Pause || action == break_action) {
        return pause();
    } else if (action == Action::Help) {
        ticks_to_settle_ = ticks_after_a_pause;
        return Transition::push<HelpScene>(shell_, mode_of(game_.setup().style));
    }
    return Transition::stay();
}

Transition ChaseScene::restart(ChaseCode code) {
    return Transition::reset<ChaseScene>(shell_, ChaseSetup{code, game_.setup().style},
                                         Opening{.hint = routes_});
}

Transition ChaseScene::pause() {
    ticks_to_settle_ = ticks_after_a_pause;
    return Transition::push<PauseScene>(
        shell_, PauseScene::Choices{.mode = mode_of(game_.setup().style),
                                    .restart = [this] { return restart(game_.setup().code); },
                                    .new_maze = [this] { return restart({shell_.new_seed()}); },
                                    .top_ten =
                                        [this] {
                                            return Transition::reset<ChaseMenuScene>(
                                                shell_, keeper_.finish(game_));
                                        }});
}

void ChaseScene::draw_below(Canvas& canvas, double between_ticks) const {
    stage_.draw(
        canvas, game_,
        {.routes = routes_, .calm = shell_.settings().reduced_motion, .target = pilots_.target()},
        ticks_to_settle_ > 0 ? 0 : between_ticks);
}

}  // namespace catmaze
