#pragma once

#include <functional>

#include "game/rules/chase/chase_game.hpp"

namespace catmaze::test {

/// Gives a game this tick's command, if it has one.
using ChasePlayer = std::function<void(ChaseGame&, Rng&)>;

void stand_still(ChaseGame& game, Rng& dice);
/// A random way, three times a second.
void move_at_random(ChaseGame& game, Rng& dice);
/// A model of a small child: makes for the nearest mouse, looks only twice a second, presses a
/// wrong key one time in five, and pays the dogs no heed.
void play_like_a_child(ChaseGame& game, Rng& dice);
void play_by_bot(ChaseGame& game, Rng& dice);

/// Plays one wave, with three lives. Returns the game as it stands when that is cleared or lost.
ChaseGame play_wave(const ChasePlayer& player, const ChaseSetup& setup, int wave);

/// Of the seeds from 0 up to `games`.
int percent_cleared(const ChasePlayer& player, int games, int wave, ChaseStyle style = {});

}  // namespace catmaze::test
