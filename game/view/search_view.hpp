#pragma once

#include <string>

#include "game/maze/recording/search_story.hpp"
#include "game/rules/basics/cat.hpp"
#include "game/rules/basics/prizes.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// One panel of the Lab at one step.
struct SearchPicture {
    const Maze& maze;
    DressedCat cat;
    const SearchStory* story = nullptr;  ///< Null while there is none yet.
    int step = 0;
    bool route_only = false;
    std::optional<Point> cursor;
};

void draw_search(Canvas& canvas, const View& view, double density, const SearchPicture& picture);

/// The square that stands for a state, as on the board and in its key.
Sprite state_sprite(TileState state);

/// A whole number as it is, and any other to one decimal place.
std::string figure_text(double value);

/// The number by which a solver ranks a tile: f, g, h or the moves to it.
double ranking_figure(const Visit& visit);

}  // namespace catmaze
