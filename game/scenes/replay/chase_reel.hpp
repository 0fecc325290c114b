#pragma once

#include "game/rules/chase/chase_replay.hpp"
#include "game/scenes/chase/chase_stage.hpp"
#include "game/scenes/replay/reel.hpp"

namespace catmaze {

/// A game of Chase, over the dogs' routes.
class ChaseReel final : public Reel {
public:
    ChaseReel(const Shell& shell, SharedChaseReplay replay)
        : shell_(shell),
          replay_(std::move(replay)),
          playback_(replay_),
          stage_(game(), replay_->cat) {}

    void advance(const Input& input, int speed) override {
        for (int tick = 0; tick < speed && !ended(); ++tick) {
            const std::span<const ChaseEvent> events = playback_.tick();
            stage_.follow(game(), events);
        }
        stage_.tick_board(input, game());
    }

    bool ended() const override { return playback_.ended(); }

    void rewind() override {
        playback_ = ChasePlayback(replay_);
        stage_.follow(game(), {});
    }

    void lay_out(Ui& ui, SidePanel& panel) override {
        stage_.lay_out(ui, panel, game(), message("replay.title"));
    }

    std::optional<Message> routes_label() const override { return message("chase.routes"); }

    void draw(Canvas& canvas, bool routes, double between_ticks) const override {
        stage_.draw(canvas, game(), {.routes = routes, .calm = shell_.settings().reduced_motion},
                    between_ticks);
    }

    Board& board() override { return stage_.board(); }
    const ChaseGame& game() const { return playback_.game(); }

private:
    const Shell& shell_;
    SharedChaseReplay replay_;
    ChasePlayback playback_;
    ChaseStage stage_;
};

}  // namespace catmaze
