#pragma once

#include "game/view/search/search_picture.hpp"
#include "game/view/sketch/sketch.hpp"

namespace catmaze {

/// How much there is room for on a place.
enum class Figures : std::uint8_t { None, Main, All };

struct SearchDetail {
    Figures figures = Figures::All;
    bool prices_mud = true;  ///< If not, a corner of the mud shows through its square.
};

/// A search on these places of a maze of tiles or cells, over whatever ground is there.
void sketch_search(Sketch& sketch, const SearchPicture& picture, std::span<const Point> places,
                   SearchDetail detail);

/// The mice after the first, and in a tour a tick on each that has been seen.
void sketch_more_goals(Sketch& sketch, const SearchPicture& picture);

Color terrain_color(int cost);

/// In the order of `PlaceState`, and then for a place on the route.
inline constexpr std::array search_squares{Square{"tiles/checker", colors::card, colors::card},
                                           Square{"search/open", colors::white, colors::blue},
                                           Square{"search/closed", colors::sky, colors::sky},
                                           Square{"search/current", colors::gold, colors::ink},
                                           Square{"search/route", colors::hint_wash, colors::hint}};

constexpr const Square& square_for(PlaceState state) {
    return search_squares[static_cast<std::size_t>(state)];
}

}  // namespace catmaze
