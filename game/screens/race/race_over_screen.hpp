#pragma once

#include "game/app/audio.hpp"
#include "game/app/screen.hpp"
#include "game/player/player.hpp"
#include "game/rules/race/race_setup.hpp"
#include "game/screens/common/result_card.hpp"

namespace catmaze {

/// Says who has won a race. It celebrates only if a person has.
class RaceOverScreen final : public DialogScreen {
public:
    RaceOverScreen(const Player& player, Audio& audio, RaceSetup setup, std::array<int, 2> wins);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_above(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override { return card_.idle_time(settings_); }

private:
    bool is_draw() const { return wins_[0] == wins_[1]; }
    Side winner() const { return wins_[1] > wins_[0] ? Side::Right : Side::Left; }
    bool computer_won() const { return !is_draw() && setup_.on(winner()) != Racer::Person; }
    Message verdict() const;

    Settings settings_;
    std::string player_name_;
    RaceSetup setup_;
    std::array<int, 2> wins_;
    ResultCard card_;
};

}  // namespace catmaze
