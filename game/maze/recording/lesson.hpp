#pragma once

#include <string>

#include "game/maze/recording/search_story.hpp"

namespace catmaze {

/// A small maze, a search to watch on it, and the step after which the student is asked what is
/// taken next. Its words are in the string tables, under `lesson.NAME`.
struct Lesson {
    std::string name;
    Maze maze;
    SearchChoice subject;
    std::optional<SearchChoice> rival;
    int question_step = 0;
};

enum class Judgement : std::uint8_t { Right, Wall, Unseen, Closed, RanksLower };

/// Any open tile that ties with the one taken after `step` is right.
Judgement judge(const SearchRecording& search, const Grid& grid, int step, Point chosen);

}  // namespace catmaze
