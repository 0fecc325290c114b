#pragma once

#include <vector>

#include "game/maze/recording/lesson.hpp"

namespace catmaze {

/// The files `assets/lessons/N-NAME.txt`, in order.
std::vector<Lesson> all_lessons();

/// What the Lab shows when it is given no maze.
Maze welcome_maze();

}  // namespace catmaze
