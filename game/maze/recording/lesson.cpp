#include "game/maze/recording/lesson.hpp"

namespace catmaze {

Judgement judge(const SearchRecording& search, const Grid& grid, int step, Point chosen) {
    if (!grid.is_open(chosen)) {
        return Judgement::Wall;
    }
    const std::optional<Visit> visit = search.visit_at(chosen, step);
    if (!visit) {
        return Judgement::Unseen;
    }
    if (search.state_at(chosen, step) != TileState::Open) {
        return Judgement::Closed;
    }
    return visit->priority == search.taken_at(step + 1).priority ? Judgement::Right
                                                                 : Judgement::RanksLower;
}

}  // namespace catmaze
