#pragma once

#include "game/screens/boards/twin_boards.hpp"
#include "game/screens/lab/searches/search_pair.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

/// The Lab's two panels: above each board its search, and below it the figures so far.
class Panels {
public:
    /// Two panels whose searches can be chosen, two that are fixed, or the subject alone.
    enum class Form { Choosable, Fixed, Single };

    Panels(Size tiles, const SearchPair::Choices& choices) : searches_(choices), boards_(tiles) {}

    SearchPair& searches() { return searches_; }
    const SearchPair& searches() const { return searches_; }
    TwinBoards& boards() { return boards_; }
    const TwinBoards& boards() const { return boards_; }

    /// The panel that the sentences and the table are about. It always has a search of its own.
    Side subject() const { return searches_.choice(subject_) ? subject_ : other(subject_); }

    const SearchStory* story() const { return searches_.story(subject()); }

    void lay_out(Ui& ui, Box room, const Maze& maze, int step, Form form);

    /// For where the panels have no room for them: the choices of both searches, with their
    /// figures.
    void show_choices(Ui& ui, Column& column, const Maze& maze, int step);

    /// Turns to the other search, if there are two.
    void show_switch(Ui& ui, Box box);

    /// The figures of the tile under the pointer, or else under `cursor`. Call it last.
    void show_hover(Ui& ui, int step, std::optional<Point> cursor) const;

    /// Keeps the tile that is taken or traced at `step` in sight.
    void follow(int step);

    void draw(Canvas& canvas, const Maze& maze, const DressedCat& cat, int step,
              std::optional<Point> cursor, double between_ticks) const;

private:
    void choose_search(Ui& ui, Box box, const Maze& maze, Side side);
    void show_figures(Ui& ui, Box box, Side side, int step, bool on_card = false) const;

    SearchPair searches_;
    TwinBoards boards_;
    Side subject_ = Side::Right;
    bool single_ = false;
    std::optional<int> followed_step_;
};

}  // namespace catmaze
