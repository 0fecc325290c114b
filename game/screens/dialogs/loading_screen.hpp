#pragma once

#include <functional>

#include "game/app/jobs.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// Work that may run on another thread. It is called until it returns what is then to be done on
/// the main one.
using ScreenWork = std::function<std::optional<std::function<Transition()>>(const Progress&)>;

/// Does a quick job at once, and a slow one behind a dialog that shows its progress and can cancel
/// it. A job that fails gives a notice, and leaves everything as it was.
Transition run_job(AppServices& app, const std::string& name, Pace pace, ScreenWork work);

inline Pace pace_for(Size tiles) {
    return slow_if(is_slow_to_search(tiles));
}

inline Pace pace_for(const MazeSource& source) {
    return slow_if(source.is_slow_to_prepare());
}

/// Prepares a maze and hands it to `use`.
Transition with_puzzle(AppServices& app, const MazeSource& source,
                       const std::function<Transition(const Puzzle&)>& use);

}  // namespace catmaze
