#pragma once

#include "game/search/core/best_first.hpp"

namespace catmaze {

/// Dijkstra's search from both ends at once. `backward` starts at the goals, and has the edges of
/// `forward` reversed. `observer` may be null.
SearchResult search_from_both_ends(Problem& forward, Problem& backward, Strategy strategy,
                                   SearchObserver* observer);

}  // namespace catmaze
