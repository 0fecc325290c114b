#pragma once

#include "game/rules/chase/chase_replay.hpp"
#include "game/screens/boards/chase_board.hpp"
#include "game/screens/replay/replay_player.hpp"

namespace catmaze {

/// A game of Chase, over the dogs' routes.
class ChaseReplayPlayer final : public ReplayPlayer {
public:
    ChaseReplayPlayer(Settings settings, SharedChaseReplay replay)
        : settings_(std::move(settings)),
          replay_(std::move(replay)),
          playback_(replay_),
          display_(game(),
                   {settings_.dressed(replay_->cat), settings_.dressed(replay_->second_cat)}) {}

    void advance(const Input& input, int speed) override {
        for (int tick = 0; tick < speed && !ended(); ++tick) {
            const std::span<const ChaseEvent> events = playback_.tick();
            display_.follow(game(), events);
        }
        display_.tick_board(input, game(), settings_.reduced_motion);
    }

    bool ended() const override { return playback_.ended(); }

    void rewind() override {
        playback_ = ChasePlayback(replay_);
        display_.follow(game(), {});
    }

    void describe(Hud& hud) const override { ChaseBoard::describe(hud, game()); }
    void lay_out(Ui& ui, Box room) override { display_.lay_out(ui, room, game()); }
    bool has_routes() const override { return true; }

    void draw(Canvas& canvas, bool routes, double between_ticks) const override {
        display_.draw(canvas, game(), {.routes = routes, .calm = settings_.reduced_motion},
                      between_ticks);
    }

    PlayBoard& board() override { return display_.board(); }
    const ChaseGame& game() const { return playback_.game(); }

private:
    Settings settings_;
    SharedChaseReplay replay_;
    ChasePlayback playback_;
    ChaseBoard display_;
};

}  // namespace catmaze
