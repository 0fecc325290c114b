#pragma once

#include <memory>

#include "engine/core/date.hpp"
#include "engine/core/text/message.hpp"
#include "game/rules/basics/cat.hpp"
#include "game/rules/chase/chase_game.hpp"

namespace catmaze {

using engine::Date;

/// A game of Chase as it is stored, whether it was played out or left.
struct ChaseReplay {
    ChaseSetup setup;
    Cat cat = Cat::Silver;
    Date date;
    std::vector<TimedCommand> commands;
    ChaseScore score;  ///< What the commands are said to achieve.
    Cat second_cat = partner_of(cat);

    friend bool operator==(const ChaseReplay&, const ChaseReplay&) = default;
};

using SharedChaseReplay = std::shared_ptr<const ChaseReplay>;

ChaseReplay record(const ChaseGame& game, Cat cat, Date date, std::optional<Cat> second_cat = {});

/// Feeds a replay's commands to a game of its own, each at its time.
class ChasePlayback {
public:
    explicit ChasePlayback(SharedChaseReplay replay)
        : replay_(std::move(replay)), game_(replay_->setup) {
        give_commands();
    }

    std::span<const ChaseEvent> tick();
    bool ended() const { return game_.over() || game_.score().ticks >= replay_->score.ticks; }

    const ChaseGame& game() const { return game_; }

    /// Once it has ended: why the replay is not the game that it claims, if it is not.
    std::optional<engine::Message> fault() const;

private:
    void give_commands();

    SharedChaseReplay replay_;
    ChaseGame game_;
    std::size_t next_ = 0;
};

/// Plays a replay through the rules. Returns why it is not the game that it claims, if it is not.
std::optional<engine::Message> find_fault(const SharedChaseReplay& replay);

}  // namespace catmaze
