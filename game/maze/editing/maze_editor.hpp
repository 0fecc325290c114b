#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "engine/core/text/message.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

enum class Brush : std::uint8_t { Wall, Mud, Floor, Cat, Mouse };

/// Floor that costs this much to enter.
struct Ground {
    int cost = 2;

    friend bool operator==(Ground, Ground) = default;
};

/// Puts down one more mouse, for a search that visits every goal.
struct ExtraGoal {
    friend bool operator==(ExtraGoal, ExtraGoal) = default;
};

/// What can be painted with.
using Tool = std::variant<Brush, Piece, Ground, ExtraGoal>;

/// A maze that is being drawn. It is always fit to search and to save: the cat and the mouse stay
/// on bare floor, there is at most one dog, and boxes come and go in pairs.
class MazeEditor {
public:
    explicit MazeEditor(Maze maze) : maze_(std::move(maze)) {}

    const Maze& maze() const { return maze_; }

    /// Does nothing where the tool cannot go. All until `end_stroke` is undone as one.
    void apply(Tool tool, Point place);
    /// Every tile from one place to another, for a pointer that has moved far in one tick.
    void apply_line(Tool tool, Point from, Point to);
    void toggle_running_mouse();
    /// A stroke of its own, so it can be undone.
    void replace(Maze maze);
    /// The same, except that all until `end_stroke` is undone as one.
    void reshape(Maze maze);
    /// Why the maze can take no more of this, if it cannot.
    std::optional<engine::Message> refusal(Tool tool) const;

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
            int cost;
        };
        std::vector<Patch> patches;
        Point start;
        std::vector<Point> goals;
        Pieces pieces;
        std::optional<Maze> whole;  ///< If so, the rest is unused.
    };

    void paint(Point place, Tile tile, int cost = 0);
    void add_goal(Point place);
    void put(Point place, Piece piece);
    void clear_ends();
    Stroke& current_stroke();
    void swap_with(Stroke& stroke);

    Maze maze_;
    std::vector<Stroke> strokes_;
    std::size_t done_ = 0;
    std::optional<std::size_t> saved_at_ = 0;
    bool stroking_ = false;
    int revision_ = 0;
};

}  // namespace catmaze
