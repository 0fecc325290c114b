#pragma once

#include <optional>
#include <vector>

#include "game/app/app_services.hpp"
#include "game/rules/run/run.hpp"

namespace catmaze {

/// The card beside the maze, or under it in a tall window. It shows the game's figures and its
/// code, and has room for rows of keys, each of which can be clicked.
class SidePanel {
public:
    struct Reading {
        const char* name;  ///< A key in the string tables.
        std::string value;
        bool urgent = false;
    };

    SidePanel(Ui& ui, AppServices& app, int rows);

    /// The rest of the screen.
    Box board() const { return board_; }

    void show_heading(const Sprite& portrait, const Message& heading, const Message& detail);
    void show_readings(const std::array<Reading, 3>& readings);
    /// A click copies it.
    void show_code(const std::string& code);

    /// All three, for a run.
    void describe(const Run& run, Cat cat, const Message& heading);

    /// Each of these takes the next row.
    void move_row();
    void player_row(const std::string& id, const Message& keys, const Message& label,
                    const Sprite& face, bool lit);
    void action_row(Action action, bool lit = false);
    void action_row(Action action, const Message& label, bool lit = false);
    void key_row(Action action, const Message& key, const Message& label, bool lit = false);
    void zoom_row();
    void legend_row(const Sprite& picture, const Message& meaning);
    /// A value between arrows, which give `Slower` and `Faster`.
    void speed_row(Action action, const Message& key, const Message& speed);

    /// What the row that was clicked stands for.
    std::optional<Action> clicked() const { return clicked_; }

private:
    void arrange_beside(Box screen, int width, int rows);
    void arrange_below(Box screen, int height, int rows);
    /// Returns the room beside the key.
    Box begin_row(const std::string& id, Action action, const Message& key, bool lit);

    Ui& ui_;
    AppServices& app_;
    Box board_;
    Box heading_;
    Box figures_;
    Box footer_;
    std::vector<Box> rows_;
    std::size_t next_row_ = 0;
    std::optional<Action> clicked_;
};

}  // namespace catmaze
