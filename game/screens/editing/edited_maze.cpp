#include "game/screens/editing/edited_maze.hpp"

#include <fmt/core.h>

#include "game/app/app_services.hpp"
#include "game/files/save/if_possible.hpp"
#include "game/files/save/shelf.hpp"
#include "game/screens/common/confirm_screen.hpp"

namespace catmaze {

EditedMaze::EditedMaze(AppServices& app, const NamedMaze& named, Draft draft)
    : app_(app), editor_(ready_to_draw(*named.maze)), draft_(std::move(draft)) {
    start_from(named);
    if (draft_.exists()) {
        original_ = draft_.original();
        editor_.mark_unsaved();
    } else if (std::optional<Maze> edits = draft_.open_edits_of(named)) {
        editor_.replace(ready_to_draw(std::move(*edits)));
        app.notices().say(message("lab.edits_restored"));
    }
    if (!draft_.title().empty()) {
        rename(draft_.title());
    }
}

void EditedMaze::start_from(const NamedMaze& named) {
    original_ = named;
    stored_as_ = named.stored_as;
    name_ = named.name;
    if (!named.is_titled) {
        const std::string usual = app_.strings().text(message("lab.drawn"));
        const Shelf shelf(app_.profile().store());
        name_ = if_possible([&] { return shelf.unused_name(usual); }).value_or(usual);
    }
}

const Original& EditedMaze::original() {
    if (const NamedMaze* const named = std::get_if<NamedMaze>(&original_)) {
        original_ = Original::of(*named);
    }
    return std::get<Original>(original_);
}

NamedMaze EditedMaze::named() const {
    return {.name = name_,
            .maze = std::make_shared<const Maze>(editor_.maze()),
            .is_titled = true,
            .stored_as = stored_as_};
}

void EditedMaze::rename(const std::string& name) {
    if (std::exchange(name_, name) != name) {
        editor_.mark_unsaved();
        drafted_revision_.reset();
    }
}

void EditedMaze::begin_anew(Maze maze) {
    editor_ = MazeEditor(ready_to_draw(std::move(maze)));
    start_from({.maze = named().maze});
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
    Shelf shelf(app_.profile().store());
    if (!app_.notices().attempt([&] { start_from(shelf.save(named(), original())); })) {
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
    return editor_.unsaved() && draft_.keep(editor_.maze(), name_, original());
}

}  // namespace catmaze
