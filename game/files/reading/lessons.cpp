#include "game/files/reading/lessons.hpp"

#include "engine/core/text/assets.hpp"
#include "engine/core/text/text.hpp"
#include "game/files/native/native_format.hpp"

namespace catmaze {
namespace {

/// Lines of "watch SOLVER [WEIGHT]", "against SOLVER" and "ask STEP"; an empty line; the maze.
Lesson read_lesson(std::string_view name, std::string_view text) {
    const std::size_t gap = text.find("\n\n");
    Lesson lesson{std::string(name), marked_maze(text.substr(gap + 2))};
    for (const std::string_view line : engine::split_lines(text.substr(0, gap))) {
        const auto words = engine::split_words(line);
        if (words.at(0) == "ask") {
            lesson.question_step = engine::parse_number<int>(words.at(1)).value();
            continue;
        }
        SearchChoice& choice = words[0] == "against" ? lesson.rival.emplace() : lesson.subject;
        choice.solver = &parse_solver(words.at(1));
        if (words.size() > 2) {
            choice.weight = engine::parse_number<int>(words[2]).value();
        }
    }
    return lesson;
}

}  // namespace

std::vector<Lesson> all_lessons() {
    std::vector<Lesson> lessons;
    for (const engine::Asset& file : engine::all_assets()) {
        if (file.name.starts_with("lessons/")) {
            const std::string_view name = file.name.substr(file.name.find('-') + 1);
            lessons.push_back(read_lesson(name.substr(0, name.find('.')), file.text));
        }
    }
    return lessons;
}

Maze welcome_maze() {
    return marked_maze(engine::asset("mazes/welcome.txt"));
}

}  // namespace catmaze
