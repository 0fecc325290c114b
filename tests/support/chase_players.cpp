#include "tests/support/chase_players.hpp"

#include "game/rules/chase/bot.hpp"
#include "game/rules/chase/toward.hpp"

namespace catmaze::test {

void stand_still(ChaseGame& /*game*/, Rng& /*dice*/) {}

void move_at_random(ChaseGame& game, Rng& dice) {
    if (game.score().ticks % 20 == 0) {
        game.apply(static_cast<Command>(dice.below(4)));
    }
}

void play_like_a_child(ChaseGame& game, Rng& dice) {
    const Field& field = game.field();
    if (game.score().ticks % 30 != 0) {
        return;
    }
    const auto distance = [&field](const ChaseMouse& mouse) {
        return mouse.caught ? DistanceMap::unreachable
                            : field.moves_to_cat(mouse.body.nearest_tile());
    };
    const Point mouse = std::ranges::min(field.mice, {}, distance).body.nearest_tile();
    const auto command = command_toward(field.arena.grid, field.cats.front().body, mouse);
    if (dice.percent(20)) {
        game.apply(static_cast<Command>(dice.below(4)));
    } else if (command != Command::Wait) {
        game.apply(command.value());
    }
}

void play_by_bot(ChaseGame& game, Rng& /*dice*/) {
    for (int player = 0; player < game.setup().style.players(); ++player) {
        if (const auto command = bot_command(game, player)) {
            game.apply(*command, player);
        }
    }
}

ChaseGame play_wave(const ChasePlayer& player, const ChaseSetup& setup, int wave) {
    ChaseGame game(setup, wave);
    Rng dice(setup.code.seed);
    while (!game.over() && game.phase() != ChaseGame::Phase::Cleared) {
        player(game, dice);
        game.tick();
    }
    return game;
}

int percent_cleared(const ChasePlayer& player, int games, int wave, ChaseStyle style) {
    int cleared = 0;
    for (int seed = 0; seed < games; ++seed) {
        cleared +=
            play_wave(player, {{static_cast<std::uint64_t>(seed)}, style}, wave).over() ? 0 : 1;
    }
    return 100 * cleared / games;
}

}  // namespace catmaze::test
