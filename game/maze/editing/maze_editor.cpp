#include "game/maze/editing/maze_editor.hpp"

#include <array>
#include <utility>

namespace catmaze {
namespace {

/// Where the twin of a new box goes: on the bare floor that is farthest from it.
std::optional<Point> farthest_free_floor(const Maze& maze, Point from) {
    std::optional<Point> farthest;
    for (const Point place : points_in(maze.grid().size())) {
        const bool free =
            maze.grid().is_bare_floor(place) && place != maze.start && place != maze.goal();
        if (free && manhattan(place, from) > manhattan(farthest.value_or(from), from)) {
            farthest = place;
        }
    }
    return farthest;
}

}  // namespace

void MazeEditor::apply(Tool tool, Point place) {
    if (!maze_.grid().contains(place) || place == maze_.start || place == maze_.goal()) {
        return;
    }
    if (const auto* const piece = std::get_if<Piece>(&tool)) {
        put(place, *piece);
        return;
    }

    if (!std::holds_alternative<Brush>(tool)) {
        if (const auto* const ground = std::get_if<Ground>(&tool);
            ground != nullptr && !refusal(tool)) {
            paint(place, Tile::Floor, ground->cost == floor_cost ? 0 : ground->cost);
        } else if (!refusal(tool)) {
            add_goal(place);
        }
        return;
    }
    constexpr std::array paints{Tile::Wall, Tile::Mud, Tile::Floor};
    const Brush brush = std::get<Brush>(tool);
    if (brush != Brush::Cat && brush != Brush::Mouse) {
        paint(place, paints[static_cast<std::size_t>(brush)]);
    } else if (maze_.grid().is_bare_floor(place) && !maze_.is_goal(place)) {
        // A dragged creature hops over walls, mud and pieces, and leaves them as they are.
        current_stroke();
        (brush == Brush::Cat ? maze_.start : maze_.goals.front()) = place;
        ++revision_;
    }
}

void MazeEditor::toggle_running_mouse() {
    if (!refusal(Piece{Piece::Kind::Dog})) {
        end_stroke();
        current_stroke();
        clear_ends();
        maze_.grid().pieces.mouse_runs = !maze_.pieces().mouse_runs;
        ++revision_;
        end_stroke();
    }
}

void MazeEditor::replace(Maze maze) {
    end_stroke();
    reshape(std::move(maze));
    end_stroke();
}

void MazeEditor::reshape(Maze maze) {
    if (maze == maze_) {
        return;
    }
    Stroke& stroke = current_stroke();
    Maze before = std::exchange(maze_, std::move(maze));
    if (!stroke.whole) {
        stroke.whole = std::move(before);
    }
    ++revision_;
}

void MazeEditor::add_goal(Point place) {
    if (!maze_.is_goal(place)) {
        current_stroke();
        paint(place, Tile::Floor);
        maze_.goals.push_back(place);
        ++revision_;
    }
}

std::optional<engine::Message> MazeEditor::refusal(Tool tool) const {
    if (std::holds_alternative<Brush>(tool)) {
        return std::nullopt;
    }
    const Piece* const piece = std::get_if<Piece>(&tool);
    if (piece != nullptr ? maze_.has_terrain() || maze_.goals.size() > 1 : maze_.is_level()) {
        return engine::message("edit.not_both");
    }
    if (piece == nullptr) {
        const bool is_full =
            std::holds_alternative<ExtraGoal>(tool) && std::ssize(maze_.goals) >= most_goals;
        return is_full ? std::optional{engine::message("edit.many_goals", most_goals)}
                       : std::nullopt;
    }
    if (std::max(maze_.grid().size().width, maze_.grid().size().height) > most_level_tiles_a_side) {
        return engine::message("edit.too_large", most_level_tiles_a_side);
    }
    if (maze_.start == maze_.goal()) {
        return engine::message("room.too_small");
    }
    if (piece->is_item() && maze_.pieces().items() == most_items) {
        return engine::message("error.too_many_items", most_items);
    }
    return std::nullopt;
}

void MazeEditor::paint(Point place, Tile tile, int cost) {
    const std::optional<Piece> old = maze_.pieces().at(place);
    const bool is_extra_goal = maze_.is_goal(place) && place != maze_.goal();
    if (maze_.grid().at(place) == tile && !old && maze_.terrain_at(place) == cost &&
        !is_extra_goal) {
        return;
    }
    current_stroke().patches.push_back({place, maze_.grid().at(place), maze_.terrain_at(place)});
    maze_.grid().set_terrain(place, cost);
    if (is_extra_goal) {
        std::erase(maze_.goals, place);
    }
    maze_.grid().set(place, tile);
    maze_.grid().pieces.set(place, std::nullopt);
    if (old && old->kind == Piece::Kind::Box) {
        maze_.grid().pieces.set(maze_.pieces().places_of(*old).front(), std::nullopt);
    }
    ++revision_;
}

void MazeEditor::put(Point place, Piece piece) {
    if (refusal(piece) || maze_.pieces().at(place) == piece) {
        return;
    }
    const std::vector<Point> others = maze_.pieces().places_of(piece);
    const bool is_new_pair = piece.kind == Piece::Kind::Box && others.empty();
    const std::optional<Point> twin =
        is_new_pair ? farthest_free_floor(maze_, place) : std::nullopt;
    if (is_new_pair && !twin) {
        return;
    }

    current_stroke();
    clear_ends();
    paint(place, Tile::Floor);
    if (twin) {
        maze_.grid().pieces.set(*twin, piece);
    } else if (!others.empty() &&
               (piece.kind == Piece::Kind::Box || piece.kind == Piece::Kind::Dog)) {
        // There can be no more of these, so the nearest one moves here.
        const auto distance = [place](Point other) { return manhattan(other, place); };
        maze_.grid().pieces.set(std::ranges::min(others, {}, distance), std::nullopt);
    }
    maze_.grid().pieces.set(place, piece);
    ++revision_;
}

void MazeEditor::clear_ends() {
    paint(maze_.start, Tile::Floor);
    paint(maze_.goal(), Tile::Floor);
}

void MazeEditor::apply_line(Tool tool, Point from, Point to) {
    // Steps go sideways or up and down, never across a corner, so that a corridor can be walked.
    const Point whole = to - from;
    Point place = from;
    apply(tool, place);
    while (place != to) {
        const Point done = place - from;
        const bool sideways = (2 * std::abs(done.x) + 1) * std::abs(whole.y) <
                              (2 * std::abs(done.y) + 1) * std::abs(whole.x);
        place =
            place + (sideways ? Point{whole.x > 0 ? 1 : -1, 0} : Point{0, whole.y > 0 ? 1 : -1});
        apply(tool, place);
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
        strokes_.push_back({{}, maze_.start, maze_.goals, maze_.pieces()});
    }
    return strokes_.back();
}

void MazeEditor::swap_with(Stroke& stroke) {
    end_stroke();
    ++revision_;
    if (stroke.whole) {
        std::swap(maze_, *stroke.whole);
        return;
    }
    std::ranges::reverse(stroke.patches);
    for (Stroke::Patch& patch : stroke.patches) {
        const Tile now = maze_.grid().at(patch.place);
        maze_.grid().set(patch.place, std::exchange(patch.tile, now));
        maze_.grid().set_terrain(patch.place,
                                 std::exchange(patch.cost, maze_.terrain_at(patch.place)));
    }
    std::swap(maze_.start, stroke.start);
    std::swap(maze_.goals, stroke.goals);
    std::swap(maze_.grid().pieces, stroke.pieces);
}

}  // namespace catmaze
