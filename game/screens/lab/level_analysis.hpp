#pragma once

#include "game/app/jobs.hpp"
#include "game/screens/editing/level_check.hpp"
#include "game/screens/lab/searches/narration.hpp"
#include "game/view/run_view.hpp"

namespace catmaze {

/// What the Lab shows for a level, whose search is over positions and so has no picture on the
/// tiles: whether it can be won, its par, and the best plan with g, h and f at each turn.
class LevelAnalysis {
public:
    LevelAnalysis(const Maze& maze, Jobs& jobs);

    /// Call once a tick. Returns true when the search has just ended.
    bool update(int step);

    bool searching() const { return check_.searching(); }
    bool winnable() const { return check_.winnable(); }
    int length() const { return static_cast<int>(check_.plan().turns.size()); }

    Message verdict() const;
    Narration narrate() const;
    void show_table(Ui& ui, Box box) const;
    void draw(Canvas& canvas, const View& view, double density, const DressedCat& cat,
              std::optional<Point> cursor, double between_ticks) const;
    IdleTime idle_time() const { return searching() ? IdleTime::none() : motion_.idle_time(); }

private:
    void take_plan();
    void go_to(int step);

    LevelCheck check_;
    Run run_;
    TurnMotion motion_;

    std::vector<PlanStep> steps_;
    std::unique_ptr<Guide> guide_;
};

}  // namespace catmaze
