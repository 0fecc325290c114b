#include "game/screens/boards/ghost.hpp"

namespace catmaze {

void Ghost::advance_to(int tick, int speed) {
    constexpr int longest_step = 10;
    motion_.tick();
    while (const auto outcome = playback_.step(tick)) {
        const int until_next = playback_.next_tick().value_or(tick + longest_step) - tick;
        motion_.begin(*outcome, std::min(until_next, longest_step) / static_cast<double>(speed));
    }
}

}  // namespace catmaze
