#include "game/screens/replay/run_replay_player.hpp"

namespace catmaze {
namespace {

/// The replay waits this long before it starts, and cuts any longer thought down to it.
constexpr int longest_wait = engine::ticks_per_second * 3 / 4;

}  // namespace

RunReplayPlayer::RunReplayPlayer(Settings settings, const Puzzle& puzzle, SharedReplay replay)
    : settings_(std::move(settings)),
      puzzle_(puzzle),
      replay_(std::move(replay)),

      route_(puzzle.board_changes() ? nullptr : guide_for(puzzle)),
      walker_(puzzle, replay_),
      board_(puzzle.maze->board(), puzzle.maze->start),
      clock_(-longest_wait) {
    board_.frame(puzzle, false);
}

void RunReplayPlayer::advance(const Input& input, int speed) {
    if (speed > 0 && !ended()) {
        const int next = walker_.playback().next_tick().value_or(clock_);
        clock_ = std::max(clock_, next - longest_wait) + speed;
        walker_.advance_to(clock_, speed);
    }
    board_.tick(input, walker_.motion().centre(1), settings_.reduced_motion);
}

void RunReplayPlayer::rewind() {
    walker_ = Ghost(puzzle_, replay_);
    clock_ = -longest_wait;
}

void RunReplayPlayer::draw(Canvas& canvas, bool routes, double between_ticks) const {
    board_.draw(canvas,
                {.run = run(),
                 .player = walker_.on_board(settings_.outfit),
                 .hint = routes ? route_.get() : nullptr},
                between_ticks);
}

}  // namespace catmaze
