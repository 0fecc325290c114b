#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/maze/grid.hpp"

namespace catmaze {

enum class Brush : std::uint8_t { Wall, Mud, Floor, Cat, Mouse };

/// A maze that is being drawn. It is always fit to search: the cat and the mouse stay on floor.
class MazeEditor {
public:
    explicit MazeEditor(Maze maze) : maze_(std::move(maze)) {}

    const Maze& maze() const { return maze_; }

    /// Does nothing where the brush cannot go. All until `end_stroke` is undone as one.
    void apply(Brush brush, Point place);
    /// Every tile from one place to another, for a pointer that has moved far in one tick.
    void apply_line(Brush brush, Point from, Point to);
    void end_stroke() { stroking_ = false; }

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < strokes_.size(); }
    void undo();
    void redo();

    /// Goes up with every change.
    int revision() const { return revision_; }

    bool unsaved() const { return saved_at_ != done_; }
    void mark_saved();
    void mark_unsaved() { saved_at_.reset(); }

private:
    /// Holds the state that the maze does not have now, so swapping both undoes and redoes.
    struct Stroke {
        struct Patch {
            Point place;
            Tile tile;
        };
        std::vector<Patch> patches;
        Point start;
        Point goal;
    };

    Stroke& current_stroke();
    void swap_with(Stroke& stroke);

    Maze maze_;
    std::vector<Stroke> strokes_;
    std::size_t done_ = 0;
    std::optional<std::size_t> saved_at_ = 0;
    bool stroking_ = false;
    int revision_ = 0;
};

/// All floor, with the cat at the left and the mouse at the right. It needs two tiles at least.
Maze empty_room(Size tiles);

}  // namespace catmaze
