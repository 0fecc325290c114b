#pragma once

#include "engine/ui/notices.hpp"
#include "game/files/save/shelf.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// My mazes: a picture of each, and what can be done with the one that is chosen.
class ShelfScreen final : public DialogScreen {
public:
    ShelfScreen(engine::Store& store, engine::Notices& notices);

    Transition lay_out(Ui& ui) override;

private:
    struct Entry {
        NamedMaze named;
        Sprite picture;
    };

    /// Lists the mazes again, and chooses the one that is stored there.
    void refresh(const std::string& chosen = {});
    void show_entry(Ui& ui, Menu& menu, Box box, std::size_t index);
    std::vector<MenuItem> actions();
    /// A choice that reads the whole of the chosen maze, and turns any failure into a notice.
    std::function<Transition()> with_chosen(std::function<Transition(NamedMaze)> use);
    Transition ask_for_name(const NamedMaze& named);
    Transition ask_to_delete();

    engine::Notices& notices_;
    Shelf shelf_;
    std::vector<Entry> entries_;
    std::size_t chosen_ = 0;
};

}  // namespace catmaze
