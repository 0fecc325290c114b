#pragma once

#include "engine/core/text/text.hpp"
#include "game/search/choice/search_options.hpp"
#include "game/search/recording/search_recording.hpp"

namespace catmaze::test {

/// Options as in "moves=8 cut-corners=1".
inline SearchChoice choice_of(const std::string& options) {
    SearchChoice choice;
    for (const std::string_view option : engine::split_words(options)) {
        const auto parts = engine::split(option, '=');
        set_option(choice, parts[0], parts[1]);
    }
    return choice;
}

inline SearchRecording recorded(const Maze& maze, const SearchChoice& choice) {
    return record_search(std::make_shared<const Maze>(maze), choice);
}

inline std::vector<Point> places_taken(const Maze& maze, const SearchChoice& choice) {
    const SearchRecording recording = recorded(maze, choice);
    std::vector<Point> places;
    for (int step = 1; step <= recording.steps(); ++step) {
        places.push_back(recording.taken_at(step).place);
    }
    return places;
}

}  // namespace catmaze::test
