#include "game/app/app_services.hpp"
#include "game/screens/common/confirm_screen.hpp"
#include "game/screens/common/file_actions.hpp"
#include "game/screens/dialogs/export_screen.hpp"
#include "game/screens/editing/room_screen.hpp"
#include "game/screens/lab/carve_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/lab/lesson_screen.hpp"
#include "game/screens/lab/searches/compare_screen.hpp"
#include "game/screens/lab/searches/options_screen.hpp"
#include "game/screens/lab/searches/slides_screen.hpp"
#include "game/screens/lab/turn_screen.hpp"

namespace catmaze {
namespace {

/// The tabs that a narrow bar has no room for.
class MoreScreen final : public DialogScreen {
public:
    explicit MoreScreen(std::vector<MenuItem> items)
        : DialogScreen("lab.menu"), items_(std::move(items)) {}

    Transition lay_out(Ui& ui) override {
        Dialog dialog(ui, 460, ui.text("lab.title"));
        Menu menu(ui);
        menu.rows(dialog, items_);
        menu.back_button(dialog.footer());
        return menu.choice();
    }

private:
    std::vector<MenuItem> items_;
};

}  // namespace

void LabScreen::show_bar(Ui& ui, LabLayout& frame, Menu& menu) {
    const auto go_back = [this] { return edited_.when_saved(Transition::pop); };
    const auto show_options = [this] {
        return Transition::push<OptionsScreen>(
            maze(), panels_.searches().rules(),
            [this](const SearchRules& rules) { panels_.searches().set_rules(rules); },
            maze_taker(false));
    };
    std::vector<MenuItem> buttons{
        {is_editing() ? "lab.done" : "lab.edit", [this, &ui] { return toggle_editing(ui); },
         is_editing() ? Emphasis::Main : Emphasis::Plain, is_editing() ? "tick" : "pencil"},
        {.id = "options.title", .choose = show_options, .icon = "sliders"}};
    std::vector<MenuItem> others = tabs();
    const std::array<MenuItem, 2> discs{
        {{.id = "link.share", .choose = [this] { return share_maze(); }, .icon = "share"},
         {.id = "export.title", .choose = [this] { return export_maze(); }, .icon = "save"}}};

    frame.show_disc(menu, {.id = "button.back", .choose = go_back, .icon = "home"});
    frame.show_help_button(menu);
    if (ui.screen().width >= 1000) {
        for (const MenuItem& disc : discs) {
            frame.show_disc(menu, disc);
        }
        buttons.insert(buttons.end(), others.begin(), others.end());
    } else {
        others.insert(others.end(), discs.begin(), discs.end());
        for (MenuItem& item : others) {
            item.choose = deferred(item.choose);
        }
        buttons.push_back({.id = "lab.menu",
                           .choose = [others] { return Transition::push<MoreScreen>(others); },
                           .icon = "more"});
    }
    frame.show_buttons(menu, std::move(buttons));

    menu.on_back(go_back);
    if (ui.input().press && ui.input().press->control && ui.take(Key::C)) {
        share_maze();
    }
    frame.show_title(message("lab.title"));
    if (!analysis_) {
        show_key(ui, frame.bar);
    }
}

std::vector<MenuItem> LabScreen::tabs() {
    const auto take_over = [this] {
        const auto story =
            std::make_shared<const SearchStory>(for_working_by_hand(subject()), maze());
        return Transition::push<TurnScreen>(app_, Exercise(story, 0),
                                            TurnScreen::Frame{message("turn.title")});
    };
    return {
        {"turn.title", with_a_search(take_over)},
        {"compare.title", with_a_search([this] {
             return Transition::push<CompareScreen>(app_, named_for_export(), subject());
         })},
        {"carve.title", [this] { return Transition::push<CarveScreen>(app_, maze_taker(false)); }},
        {"lesson.title", [this] { return Transition::push<LessonListScreen>(app_); }}};
}

EditedMaze::Choice LabScreen::deferred(EditedMaze::Choice choice) {
    return [this, choice = std::move(choice)] {
        edited_.defer(choice);
        return Transition::pop();
    };
}

EditedMaze::Choice LabScreen::with_a_search(EditedMaze::Choice choice) {
    return [this, choice = std::move(choice)] {
        const SearchPair& searches = panels_.searches();
        if (maze().is_level()) {
            app_.notices().say(message("conflict.level"));
        } else if (searches.searching() || searches.fault()) {
            app_.notices().say(searches.fault().value_or(message("lab.searching")));
        } else if (!panels_.story()->search().has_steps()) {
            app_.notices().say(message("lab.too_large"));
        } else {
            return choice();
        }
        return Transition::stay();
    };
}

Transition LabScreen::offer_instead_of_editing() {
    return Transition::push<ConfirmScreen>(
        message("lab.edit"), message("lab.squares_only"),
        std::vector<MenuItem>{{"edit.room", deferred([this] {
                                   return Transition::push<RoomScreen>(maze_taker(true));
                               })},
                              {"edit.play", deferred([this] { return play(); })}});
}

Transition LabScreen::toggle_editing(Ui& ui) {
    if (maze().cells()) {
        return offer_instead_of_editing();
    }
    edited_.editor().end_stroke();
    set_editing(!is_editing());
    if (is_editing()) {
        timeline_.seek(analysis_ ? 0 : timeline_.length());
    }
    ui.focus(is_editing() ? EditInput::id : Timeline::id);
    ui.scroller().jump_to(0);
    return Transition::stay();
}

Transition LabScreen::play() {
    const SearchPair& searches = panels_.searches();
    if (analysis_ && !analysis_->searching() && !analysis_->winnable()) {
        app_.notices().say(analysis_->verdict());
    } else if (!analysis_ && !searches.searching() && !searches.lowest_cost()) {
        app_.notices().say(message("edit.unplayable"));
    } else {
        const auto start = goes(go::Play{{NamedMaze{edited_.name(), edited_.named().maze}}});
        if (!edited_.keep_draft()) {
            return edited_.when_saved(start);
        }
        app_.notices().say(message(maze().goals.size() == 1 ? "lab.draft_kept" : "lab.one_mouse"));
        return start();
    }
    return Transition::stay();
}

NamedMaze LabScreen::named_for_export() const {
    NamedMaze named = edited_.named();
    if (!opened_as_.empty() && edited_.editor().revision() == 0) {
        named.is_titled = named.name == opened_as_;
        named.name = opened_as_;
    }
    return named;
}

go::Lab LabScreen::open_road_map() const {
    return maze().roads() ? go::Lab{MazeSource{named_for_export()}, subject()} : go::Lab{};
}

Transition LabScreen::export_maze() {
    const std::shared_ptr<const SearchStory> story =
        panels_.searches().shared_story(panels_.subject());
    if (analysis_ || !story || panels_.searches().searching() || !story->search().has_steps()) {
        return Transition::push<ExportScreen>(app_, named_for_export());
    }
    return Transition::push<SlidesScreen>(app_, named_for_export(), story, timeline_.step());
}

Transition LabScreen::share_maze() {
    const bool has_code = code_ && edited_.editor().revision() == 0;
    return share(app_.notices(), {.source = has_code ? *code_ : MazeSource{edited_.named()},
                                  .for_lab = true,
                                  .search = subject()});
}

std::function<void(Maze)> LabScreen::maze_taker(bool edit) {
    return [this, edit](Maze offered) {
        const auto take = stays([this, edit, shared = std::make_shared<Maze>(std::move(offered))] {
            edited_.begin_anew(std::move(*shared));
            searched_revision_.reset();
            code_.reset();
            opened_as_.clear();
            analysis_.reset();
            panels_.searches().maze_replaced();
            panels_.boards() = TwinBoards(maze().board().extent());
            // A road map of two places is there to be drawn on.
            set_editing(edit || (maze().roads() != nullptr && maze().roads()->places.size() == 2));
        });
        edited_.defer([this, take] { return edited_.when_saved(take); });
    };
}

}  // namespace catmaze
