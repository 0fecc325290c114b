#include "game/screens/lab/edited_maze.hpp"

#include "game/files/writing/write_maze.hpp"
#include "game/screens/widgets/dialogs/confirm_screen.hpp"

namespace catmaze {

EditedMaze::EditedMaze(AppServices& app, Maze maze, const std::optional<Draft>& draft)
    : app_(app), editor_(std::move(maze)), draft_(draft.value_or(Draft(app.profile().store()))) {
    if (draft_.exists()) {
        editor_.mark_unsaved();
    }
}

Transition EditedMaze::when_saved(const Choice& next) {
    if (!editor_.unsaved()) {
        return next();
    }
    const auto keep = [this, next] {
        deferred_ = save() ? next : nullptr;
        return Transition::pop();
    };
    const auto discard = [this, next] {
        editor_.mark_saved();
        draft_.remove();
        deferred_ = next;
        return Transition::pop();
    };
    return Transition::push<ConfirmScreen>(
        message("lab.unsaved_title"), message("lab.unsaved"),
        std::vector<MenuItem>{{"edit.save", keep}, {"lab.discard", discard}});
}

bool EditedMaze::save() {
    const MazeFormat& format = format_that_keeps(editor_.maze());
    const bool saved =
        app_.save_file("mazes", "maze", format.name.substr(1), text_of(editor_.maze(), format));
    if (saved) {
        editor_.mark_saved();
        draft_.remove();
    }
    return saved;
}

Transition EditedMaze::play() {
    const Choice start = [this] {
        const std::string name = app_.strings().text(message("lab.drawn"));
        return go::Play{{NamedMaze{name, std::make_shared<const Maze>(editor_.maze())}}};
    };
    if (editor_.unsaved() && draft_.keep(editor_.maze())) {
        app_.notices().say(message("lab.draft_kept"));
        return start();
    }
    return when_saved(start);
}

void EditedMaze::tick(const Input& input) {
    if (draft_is_due() && !input.pointer.down && input.held.empty()) {
        drafted_revision_ = editor_.revision();
        keep_draft();
        if (!editor_.unsaved()) {
            draft_.remove();
        }
    }
}

bool EditedMaze::draft_is_due() const {
    // A larger maze would hold up the frame, and waits until the Lab is left.
    constexpr int most_tiles = 1'000'000;
    return drafted_revision_ != editor_.revision() &&
           editor_.maze().grid.size().area() <= most_tiles;
}

void EditedMaze::keep_draft() {
    if (editor_.unsaved()) {
        draft_.keep(editor_.maze());
    }
}

}  // namespace catmaze
