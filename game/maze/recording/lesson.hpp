#pragma once

#include <string>

#include "game/maze/course/search_choice.hpp"

namespace catmaze {

/// A small maze, a search to watch on it, and the step after which the student takes over for one
/// more. Its words are in the string tables, under `lesson.NAME`.
struct Lesson {
    std::string name;
    Maze maze;
    SearchChoice subject;
    std::optional<SearchChoice> rival;
    int question_step = 0;
};

}  // namespace catmaze
