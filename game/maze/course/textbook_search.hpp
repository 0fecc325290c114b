#pragma once

#include "game/maze/course/search_space.hpp"

namespace catmaze {

// Every solver, on any space and under any rules, as a course writes it down. `watcher` may be
// null.

Finding textbook_search(SearchSpace& space, const SearchChoice& choice, SearchWatcher* watcher);

/// Dijkstra's search from both ends at once.
Finding textbook_search_from_both_ends(PlaceSpace& space, const SearchChoice& choice,
                                       SearchWatcher* watcher);

}  // namespace catmaze
