#include "game/rules/chase/chase_replay.hpp"

namespace catmaze {

ChaseReplay record(const ChaseGame& game, Cat cat, Date date, std::optional<Cat> second_cat) {
    ChaseReplay replay{game.setup(), cat, date, game.commands(), game.score()};
    if (second_cat && game.setup().style.two_players) {
        replay.second_cat = *second_cat;
    }
    return replay;
}

std::span<const ChaseEvent> ChasePlayback::tick() {
    const std::span<const ChaseEvent> events = game_.tick();
    give_commands();
    return events;
}

void ChasePlayback::give_commands() {
    const std::vector<TimedCommand>& commands = replay_->commands;
    for (; next_ < commands.size() && commands[next_].tick <= game_.score().ticks; ++next_) {
        game_.apply(commands[next_].command, commands[next_].player);
    }
}

std::optional<engine::Message> find_fault(const SharedChaseReplay& replay) {
    ChasePlayback playback(replay);
    while (!playback.ended()) {
        playback.tick();
    }

    return playback.fault();
}

std::optional<engine::Message> ChasePlayback::fault() const {
    if (auto fault = find_refused(replay_->commands, game_.commands())) {
        return fault;
    }
    if (const ChaseScore& real = game_.score(); real != replay_->score) {
        return engine::message("replay.wrong_points", real.points, real.wave, real.ticks,
                               name_of(real.aid));
    }
    return std::nullopt;
}

}  // namespace catmaze
