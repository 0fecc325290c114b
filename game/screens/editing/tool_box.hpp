#pragma once

#include <span>

#include "engine/ui/notices.hpp"
#include "game/app/input_style.hpp"
#include "game/app/screen.hpp"
#include "game/maze/editing/maze_editor.hpp"

namespace catmaze {

/// The brushes, as pictures: tiles, the two animals, and Adventure's pieces.
class ToolBox {
public:
    static constexpr const char* first_id = "edit.wall";
    /// Five brushes, the pieces, and the switch for a running mouse.
    static constexpr int count = 5 + all_pieces.size() + 1;
    /// The Lab also has scrolling, terrain and more goals.
    static constexpr int count_in_the_lab = count + 3;

    /// Empty while dragging scrolls instead.
    const std::optional<Tool>& tool() const { return tool_; }

    /// How to paint; or what the chosen piece does, since its button has no room for words.
    Message guide(Device device) const;

    /// The digits, and a gamepad's X.
    void take_keys(Ui& ui);

    /// `places` has either of the two counts. Returns true when a button is pressed.
    bool lay_out(Ui& ui, std::span<const Box> places, DressedCat cat, engine::Notices& notices,
                 MazeEditor& editor);

private:
    bool show_pieces(Ui& ui, std::span<const Box> places, engine::Notices& notices,
                     MazeEditor& editor);

    bool show_course_tools(Ui& ui, std::span<const Box> places, engine::Notices& notices,
                           const MazeEditor& editor);

    std::optional<Tool> tool_ = Brush::Wall;
    Ground ground_;
    std::size_t brushes_shown_ = 0;
};

}  // namespace catmaze
