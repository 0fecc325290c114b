#include "game/scenes/attempt.hpp"

namespace catmaze {

Attempt::Attempt(Run run) : run_(std::move(run)), guide_(run_.puzzle()), motion_(run_.cat()) {
    // A resumed run has left the start behind, and the guide must go the same way.
    Run retraced(run_.puzzle());
    for (const TimedCommand timed : run_.commands()) {
        guide_.follow(retraced.apply(timed.command).to());
    }
}

Outcome Attempt::tick(const Settings& settings) {
    run_.tick();
    if (steering_.haste() > 1) {
        motion_.hurry(ticks_a_step(settings));
    }
    motion_.tick();

    Outcome outcome;
    const std::optional<Command> command = motion_.sliding() ? std::nullopt : next_command();
    busy_ = command.has_value();
    if (command) {
        outcome = run_.apply(*command);
        guide_.follow(run_.cat());
        const bool in_mud = run_.maze().grid.at(run_.cat()) == Tile::Mud;
        motion_.begin(outcome, ticks_a_step(settings) * (in_mud ? 2 : 1));
    }
    if (hint_ || autoplay_) {
        guide_.refresh();
    }
    return outcome;
}

void Attempt::show_hint(bool on) {
    hint_ = on;
    if (on) {
        count_hint();
        guide_.refresh();
    }
}

void Attempt::set_autoplay(bool on) {
    autoplay_ = on;
    if (on) {
        steering_.hold({});
    }
}

RunPicture Attempt::picture(const Settings& settings) const {
    return {
        .run = run_,
        .player = {settings.cat, motion_},
        .hint = hint_ || autoplay_ ? &guide_ : nullptr,
        .trail = settings.trail,
    };
}

Rest Attempt::rest() const {
    const bool searching = hint_ && !guide_.is_cheapest();
    if (busy_ || searching || (autoplay_ && !run_.won())) {
        return Rest::none();
    }
    const int to_next_second =
        engine::ticks_per_second - run_.score().ticks % engine::ticks_per_second;
    return std::min(motion_.rest(),
                    run_.clock_running() ? Rest::for_ticks(to_next_second) : Rest::until_input());
}

std::optional<Command> Attempt::next_command() {
    if (run_.won()) {
        return std::nullopt;
    }
    if (const auto steered = steering_.next(run_.maze().grid, run_.cat())) {
        return steered;
    }
    if (!autoplay_ || !guide_.is_cheapest()) {
        return std::nullopt;
    }
    run_.apply(Command::Autoplay);
    return move_command(guide_.move_from(run_.cat()).value());
}

double Attempt::ticks_a_step(const Settings& settings) const {
    const int speed = autoplay_ ? settings.autoplay_speed : settings.walking_speed;
    return engine::ticks_per_second / (speed * steering_.haste());
}

}  // namespace catmaze
