#pragma once

#include <array>
#include <span>

#include "game/rules/basics/command.hpp"
#include "game/rules/basics/score.hpp"
#include "game/rules/chase/field.hpp"

namespace catmaze {

inline constexpr int starting_lives = 3;

/// The clock warns for this many seconds before it runs out.
inline constexpr int last_seconds = 10;

struct ChaseScore {
    int points = 0;
    int wave = 1;
    int ticks = 0;
    Aid aid = Aid::None;  ///< `Autoplay` once the bot has steered.

    friend bool operator==(const ChaseScore&, const ChaseScore&) = default;
};

/// Something for the screen and the speaker to make much of.
struct ChaseEvent {
    enum class Kind : std::uint8_t {
        MouseCaught,
        CatnipEaten,
        DogShooed,
        DogWakes,
        NearMiss,
        LastSecond,
        LifeLost,
        WaveCleared
    };

    Kind kind;
    engine::Vec2 place;
    int points = 0;
    int combo = 1;
};

/// A game of Chase, from its first wave to its last life. It is wholly decided by its setup and its
/// timed commands. Two cats share the score and the lives.
class ChaseGame {
public:
    /// Creatures move only while `Playing`. The other phases are short pauses, until `Over`.
    enum class Phase : std::uint8_t { Ready, Playing, Caught, OutOfTime, Cleared, Over };

    /// Players start at wave 1. Measuring the balance starts at any.
    explicit ChaseGame(const ChaseSetup& setup, int first_wave = 1);

    /// Takes a move, `Wait` to stop on the next tile, or `Autoplay`. Only commands that change
    /// something are kept.
    void apply(Command command, int player = 0);

    /// Returns what happened, which holds until the next tick.
    std::span<const ChaseEvent> tick();

    const ChaseSetup& setup() const { return setup_; }
    const Field& field() const { return field_; }
    const ChaseScore& score() const { return score_; }
    const std::vector<TimedCommand>& commands() const { return commands_; }
    Phase phase() const { return phase_; }
    bool over() const { return phase_ == Phase::Over; }
    bool under_way() const { return phase_ == Phase::Ready || phase_ == Phase::Playing; }
    int lives() const { return lives_; }

    /// How many mice one of the cats has caught.
    int tally(int player) const { return tallies_.at(player); }
    int clock() const { return clock_; }
    int seconds_left() const;
    bool in_safe_start() const { return field_.rules.clock - clock_ < field_.rules.safe_start; }

    /// What the next catch would be multiplied by, and for how many ticks more.
    int next_combo() const;
    int combo_ticks() const { return combo_ticks_; }

private:
    void enter(Phase phase);
    void end_pause();
    void play();
    void move_dogs();
    void catch_mice(const ChaseCat& cat);
    void eat_catnip(const ChaseCat& cat);
    void meet_dogs(const ChaseCat& cat);
    void shoo(ChaseDog& dog);
    void lose_life(Phase how, const Mover& where);
    void announce(ChaseEvent event);

    ChaseSetup setup_;
    ChaseScore score_;
    Field field_;
    Phase phase_ = Phase::Ready;
    int pause_ticks_ = 0;
    int lives_ = starting_lives;
    int clock_ = 0;
    std::array<int, 2> tallies_{};
    int combo_ = 0;
    int combo_ticks_ = 0;
    std::vector<TimedCommand> commands_;
    std::vector<ChaseEvent> events_;
};

}  // namespace catmaze
