#include "game/screens/editing/edited_maze.hpp"

#include <fmt/core.h>

#include "engine/core/text/text.hpp"
#include "game/app/app_services.hpp"
#include "game/files/save/shelf.hpp"
#include "game/screens/dialogs/confirm_screen.hpp"

namespace catmaze {

std::string unused_maze_name(const AppServices& app, const std::string& stem) {
    std::vector<NamedMaze> saved;
    try {
        saved = Shelf(app.profile().store()).list();
    } catch (const engine::Error&) {
        return stem;
    }

    std::string name = stem;
    for (int number = 2; engine::find_named(saved, name) != nullptr; ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

EditedMaze::EditedMaze(AppServices& app, const NamedMaze& named, Draft draft)
    : app_(app),
      editor_(ready_to_draw(*named.maze)),
      name_(named.is_own ? named.name
                         : unused_maze_name(app, app.strings().text(message("lab.drawn")))),
      stored_as_(named.stored_as),
      draft_(std::move(draft)) {
    if (draft_.exists()) {
        editor_.mark_unsaved();
    }
}

NamedMaze EditedMaze::named() const {
    return {.name = name_,
            .maze = std::make_shared<const Maze>(editor_.maze()),
            .is_own = true,
            .stored_as = stored_as_};
}

void EditedMaze::rename(const std::string& name) {
    if (std::exchange(name_, name) != name) {
        editor_.mark_unsaved();
    }
}

void EditedMaze::begin_anew(Maze maze) {
    editor_ = MazeEditor(ready_to_draw(std::move(maze)));
    name_ = unused_maze_name(app_, app_.strings().text(message("lab.drawn")));
    stored_as_.clear();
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
    try {
        stored_as_ = Shelf(app_.profile().store()).save(named());
    } catch (const engine::Error& error) {
        app_.notices().warn(error.message());
        return false;
    }
    editor_.mark_saved();
    draft_.remove();
    app_.notices().say(message("shelf.saved", name_));
    return true;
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
           editor_.maze().board().size().area() <= most_tiles;
}

bool EditedMaze::keep_draft() {
    return editor_.unsaved() && draft_.keep(editor_.maze());
}

}  // namespace catmaze
