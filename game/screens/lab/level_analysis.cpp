#include "game/screens/lab/level_analysis.hpp"

#include "game/rules/hints/plan_guide.hpp"
#include "game/view/level_view.hpp"

namespace catmaze {

LevelAnalysis::LevelAnalysis(const Maze& maze, Jobs& jobs)
    : check_(maze, jobs), run_(check_.puzzle()), motion_(run_.board(), run_.position()) {
    take_plan();
}

bool LevelAnalysis::update(int step) {
    motion_.tick();
    go_to(std::min(step, length()));
    const bool has_ended = check_.update();
    if (has_ended) {
        take_plan();
    }
    return has_ended;
}

void LevelAnalysis::take_plan() {
    if (winnable()) {
        steps_ = steps_of(run_.rules(), check_.plan());
        guide_ = std::make_unique<PlanGuide>(run_.puzzle().maze, &check_.plan());
    }
}

void LevelAnalysis::go_to(int step) {
    constexpr int ticks_a_turn = 10;
    if (step == run_.score().steps) {
        return;
    }
    if (step < run_.score().steps) {
        run_ = Run(run_.puzzle());
        motion_ = TurnMotion(run_.board(), run_.position());
    }
    const bool is_next = step == run_.score().steps + 1;
    while (run_.score().steps < step) {
        const Outcome outcome = run_.apply(check_.plan().turns[run_.score().steps]);
        motion_ = TurnMotion(run_.board(), run_.position());
        if (is_next) {
            motion_.begin(outcome, ticks_a_turn);
        }
    }
    guide_->follow(run_.position());
}

Message LevelAnalysis::verdict() const {
    if (searching()) {
        return message("lab.searching");
    }
    if (winnable()) {
        return message("study.winnable", check_.plan().cost, check_.solution().expanded);
    }
    return check_.solution().gave_up ? message("study.gave_up", most_positions)
                                     : message("study.lost", check_.solution().expanded);
}

Narration LevelAnalysis::narrate() const {
    return {verdict(), message("study.meaning")};
}

void LevelAnalysis::show_table(Ui& ui, Box box) const {
    constexpr int row_height = 26;
    card(ui, box, 18);
    Box room = box.inset(8);
    ui.label(room.cut_top(30), ui.text("study.plan", length()), {18, Weight::Bold});
    const auto show_row = [&](const std::array<std::string, 3>& cells,
                              std::optional<Color> ground) {
        const Box row = room.cut_top(row_height);
        if (ground) {
            ui.fill(row, 10, *ground);
        }
        const std::vector<Box> places = row.columns(4, 0);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            ui.label(places[index + 1], cells[index], {16, Weight::Bold});
        }
        return places.front();
    };
    show_row({"g", "h", "f"}, colors::floor);

    const int now = run_.score().steps;
    const int count = static_cast<int>(steps_.size());
    const int rows = std::clamp(room.height / row_height, 0, count);
    const int first = std::clamp(now - rows / 2, 0, count - rows);
    for (int index = first; index < first + rows; ++index) {
        const PlanStep& step = steps_[index];
        const Box sign = show_row(
            {std::to_string(step.g), std::to_string(step.h), std::to_string(step.g + step.h)},
            index == now ? std::optional{colors::gold} : std::nullopt);
        if (index > 0) {
            ui.sprite(turn_sprite(check_.plan().turns[index - 1]).tinted(colors::hint),
                      sign.inset(-4));
        }
    }
}

void LevelAnalysis::draw(Canvas& canvas, const View& view, double density, const DressedCat& cat,
                         std::optional<Point> cursor, double between_ticks) const {
    draw_run(canvas, view, density,
             {.run = run_, .player = {cat, motion_}, .hint = guide_.get(), .cursor = cursor},
             between_ticks);
}

}  // namespace catmaze
