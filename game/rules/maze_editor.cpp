#include "game/rules/maze_editor.hpp"

#include <array>
#include <utility>

namespace catmaze {

void MazeEditor::apply(Brush brush, Point place) {
    if (!maze_.grid.contains(place) || place == maze_.start || place == maze_.goal) {
        return;
    }
    const Tile old = maze_.grid.at(place);
    if (brush == Brush::Cat || brush == Brush::Mouse) {
        // A dragged creature hops over walls and mud, and leaves them as they are.
        if (old == Tile::Floor) {
            current_stroke();
            (brush == Brush::Cat ? maze_.start : maze_.goal) = place;
            ++revision_;
        }
        return;
    }

    constexpr std::array paints{Tile::Wall, Tile::Mud, Tile::Floor};
    if (const Tile paint = paints[static_cast<std::size_t>(brush)]; paint != old) {
        current_stroke().patches.push_back({place, old});
        maze_.grid.set(place, paint);
        ++revision_;
    }
}

void MazeEditor::apply_line(Brush brush, Point from, Point to) {
    // Steps go sideways or up and down, never across a corner, so that a corridor can be walked.
    const Point whole = to - from;
    Point place = from;
    apply(brush, place);
    while (place != to) {
        const Point done = place - from;
        const bool sideways = (2 * std::abs(done.x) + 1) * std::abs(whole.y) <
                              (2 * std::abs(done.y) + 1) * std::abs(whole.x);
        place =
            place + (sideways ? Point{whole.x > 0 ? 1 : -1, 0} : Point{0, whole.y > 0 ? 1 : -1});
        apply(brush, place);
    }
}

void MazeEditor::undo() {
    if (can_undo()) {
        swap_with(strokes_[--done_]);
    }
}

void MazeEditor::redo() {
    if (can_redo()) {
        swap_with(strokes_[done_++]);
    }
}

void MazeEditor::mark_saved() {
    end_stroke();
    saved_at_ = done_;
}

MazeEditor::Stroke& MazeEditor::current_stroke() {
    if (!stroking_) {
        stroking_ = true;
        if (saved_at_ > done_) {
            mark_unsaved();
        }
        strokes_.resize(done_++);
        strokes_.push_back({{}, maze_.start, maze_.goal});
    }
    return strokes_.back();
}

void MazeEditor::swap_with(Stroke& stroke) {
    end_stroke();
    std::ranges::reverse(stroke.patches);
    for (Stroke::Patch& patch : stroke.patches) {
        const Tile now = maze_.grid.at(patch.place);
        maze_.grid.set(patch.place, std::exchange(patch.tile, now));
    }
    std::swap(maze_.start, stroke.start);
    std::swap(maze_.goal, stroke.goal);
    ++revision_;
}

Maze empty_room(Size tiles) {
    if (tiles.width == 1) {
        return {Grid(tiles, Tile::Floor), {0, 0}, {0, tiles.height - 1}};
    }
    const Point start{tiles.width / 6, tiles.height / 2};
    return {Grid(tiles, Tile::Floor), start, {tiles.width - 1 - start.x, start.y}};
}

}  // namespace catmaze
