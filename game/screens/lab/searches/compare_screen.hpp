#pragma once

#include "game/app/jobs.hpp"
#include "game/screens/common/form_picker.hpp"
#include "game/search/comparison.hpp"

namespace catmaze {

/// Every solver on the Lab's maze or on many new ones, as bars. It runs again whenever a choice
/// changes.
class CompareScreen final : public DialogScreen {
public:
    CompareScreen(AppServices& app, NamedMaze maze, SearchChoice choice);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    IdleTime idle_time() const override {
        return job_ ? IdleTime::for_ticks(3) : IdleTime::until_input();
    }

    const std::optional<Comparison>& result() const { return result_; }

private:
    bool show_choices(Ui& ui, Column& column);
    void show_bars(Ui& ui, Column& column) const;
    void run();
    void take_result();

    AppServices& app_;
    NamedMaze maze_;
    SearchChoice choice_;
    FormPicker picker_;
    int count_ = 0;  ///< Of new mazes. With none, it is the Lab's own.
    MazeCode code_{.cells = {15, 15}, .loops = 50, .mud = 10};
    std::optional<Job<Comparison>> job_;
    std::optional<Comparison> result_;
    std::optional<Message> fault_;
};

}  // namespace catmaze
