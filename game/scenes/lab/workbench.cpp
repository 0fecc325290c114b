#include "game/scenes/lab/workbench.hpp"

#include "game/maze/maze_text.hpp"
#include "game/scenes/confirm_scene.hpp"
#include "game/scenes/start.hpp"

namespace catmaze {

Workbench::Workbench(Shell& shell, Maze maze, const std::optional<Draft>& draft)
    : shell_(shell),
      editor_(std::move(maze)),
      draft_(draft.value_or(Draft(shell.profile().folder()))) {
    if (draft_.exists()) {
        editor_.mark_unsaved();
    }
}

Transition Workbench::when_saved(const Choice& next) {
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
    return Transition::push<ConfirmScene>(
        message("lab.unsaved_title"), message("lab.unsaved"),
        std::vector<MenuItem>{{"edit.save", keep}, {"lab.discard", discard}});
}

bool Workbench::save() {
    const bool saved = shell_.save_file("mazes", "maze", "txt", native_text(editor_.maze()));
    if (saved) {
        editor_.mark_saved();
        draft_.remove();
    }
    return saved;
}

Transition Workbench::play() {
    const Choice start = [this] {
        const std::string name = shell_.strings().text(message("lab.drawn"));
        return start_maze(shell_, {NamedMaze{name, std::make_shared<const Maze>(editor_.maze())}});
    };
    if (editor_.unsaved() && draft_.keep(editor_.maze())) {
        shell_.notices().say(message("lab.draft_kept"));
        return start();
    }
    return when_saved(start);
}

void Workbench::keep_draft() {
    if (editor_.unsaved()) {
        draft_.keep(editor_.maze());
    }
}

}  // namespace catmaze
