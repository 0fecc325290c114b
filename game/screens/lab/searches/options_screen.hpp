#pragma once

#include <functional>

#include "game/app/screen.hpp"
#include "game/search/choice/search_choice.hpp"

namespace catmaze {

/// The rules of a search that courses differ in, and the maps that they teach with.
class OptionsScreen final : public DialogScreen {
public:
    /// `maze` must outlive it. `use_maze` is called before it closes.
    OptionsScreen(const Maze& maze, SearchRules rules,
                  std::function<void(const SearchRules&)> use_rules,
                  std::function<void(Maze)> use_maze)
        : DialogScreen("options.title"),
          maze_(maze),
          rules_(rules),
          use_rules_(std::move(use_rules)),
          use_maze_(std::move(use_maze)) {}

    Transition lay_out(Ui& ui) override;

private:
    void show_moves(Ui& ui, Column& column);
    void show_order(Ui& ui, Column& column);

    const Maze& maze_;
    SearchRules rules_;
    std::function<void(const SearchRules&)> use_rules_;
    std::function<void(Maze)> use_maze_;
};

}  // namespace catmaze
