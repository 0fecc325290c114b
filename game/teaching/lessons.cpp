#include "game/teaching/lessons.hpp"

#include "engine/core/text/assets.hpp"
#include "engine/core/text/text.hpp"
#include "game/files/native/example_maps.hpp"
#include "game/files/native/native_format.hpp"
#include "game/search/choice/search_options.hpp"

namespace catmaze {
namespace {

/// Lines of "watch SOLVER [OPTION=VALUE...]", the same for "against", and "ask STEP"; an empty
/// line; and a maze or the code of a map.
Lesson read_lesson(std::string_view name, std::string_view text) {
    const std::size_t gap = text.find("\n\n");
    const std::optional<NamedMaze> map = example_map(engine::trim(text.substr(gap + 2)));
    Lesson lesson{std::string(name),
                  map ? ready_to_draw(*map->maze) : marked_maze(text.substr(gap + 2))};
    for (const std::string_view line : engine::split_lines(text.substr(0, gap))) {
        const auto words = engine::split_words(line);
        if (words.at(0) == "ask") {
            lesson.question_step = engine::parse_number<int>(words.at(1)).value();
            continue;
        }
        SearchChoice& choice = words[0] == "against" ? lesson.rival.emplace() : lesson.subject;
        choice.solver = &parse_solver(words.at(1));
        for (std::size_t index = 2; index < words.size(); ++index) {
            const auto parts = engine::split(words[index], '=');
            set_option(choice, parts.at(0), parts.at(1));
        }
        choice = for_working_by_hand(choice);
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
