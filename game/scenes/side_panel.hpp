#pragma once

#include <optional>
#include <vector>

#include "game/rules/run.hpp"
#include "game/scenes/shell.hpp"

namespace catmaze {

/// The card beside the maze, or under it in a tall window. It shows the run's figures and its
/// code, and has room for rows of keys, each of which can be clicked.
class SidePanel {
public:
    SidePanel(Ui& ui, Shell& shell, int rows);

    /// The rest of the screen.
    Box board() const { return board_; }

    void describe(const Run& run, Cat cat, const Message& heading);

    /// Each of these takes the next row.
    bool key_row(const std::string& id, const Message& key, const Message& label, bool lit = false);
    std::optional<Action> action_row(Action action, bool lit = false);
    std::optional<Action> zoom_row();

    /// A row with a value between arrows. Gives `action`, `Slower` or `Faster`.
    std::optional<Action> speed_row(Action action, const Message& key, const Message& speed);

private:
    struct Row {
        Box rest;
        engine::Response response;
    };

    void arrange_beside(Box screen, int width, int rows);
    void arrange_below(Box screen, int height, int rows);
    Row begin_row(const std::string& id, const Message& key, bool lit);
    void show_figures(const Run& run);
    void show_code(const Origin& origin);

    Ui& ui_;
    Shell& shell_;
    Box board_;
    Box heading_;
    Box figures_;
    Box footer_;
    std::vector<Box> rows_;
    std::size_t next_row_ = 0;
};

}  // namespace catmaze
