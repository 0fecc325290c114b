#include "game/files/save/stored_maze.hpp"

#include <algorithm>

#include "engine/core/text/fingerprint.hpp"
#include "engine/core/text/text.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/native/maze_title.hpp"
#include "game/files/reading/open_maze.hpp"
#include "game/files/reading/read_maze.hpp"

namespace catmaze {
namespace {

std::string title_of(const NamedMaze& named) {
    return named.is_titled ? named.name : "";
}

/// A fingerprint begins with this, so that a huge maze need not be gone through to rule it out.
std::string size_mark(const Maze& maze) {
    return fmt::format("{}x{}-", maze.board().size().width, maze.board().size().height);
}

}  // namespace

Original Original::of(const NamedMaze& named) {
    Maze maze = *named.maze;
    maze.start = named.first_start.value_or(maze.start);
    const std::uint64_t hash = engine::fingerprint(to_text(maze_to_json(maze)));
    return {title_of(named), fmt::format("{}{:016x}", size_mark(*named.maze), hash)};
}

bool Original::is(const NamedMaze& named) const {
    return title == title_of(named) && fingerprint.starts_with(size_mark(*named.maze)) &&
           fingerprint == of(named).fingerprint;
}

std::vector<std::string> stored_mazes(const engine::Store& store, const std::string& group) {
    std::vector<std::string> names = store.list(group);
    std::erase_if(names, [](const std::string& name) {
        return !name.ends_with(".json") && !name.ends_with(".txt");
    });
    return names;
}

std::string name_of_stored(std::string_view text, const std::string& stored_as) {
    return title_in(text).value_or(tidy_title(stored_as.substr(stored_as.find('/') + 1)));
}

Maze read_stored_maze(std::string_view text, const std::string& name) {
    return is_json_maze(text) ? maze_from_json(parse_maze_document(text))
                              : with_ends(settle_ends(read_maze(text)), name);
}

std::string numbered_name(const std::string& wanted, const std::vector<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number) {
        name = fmt::format("{} {}", wanted, number);
    }
    return name;
}

std::string_view unnumbered_name(std::string_view name) {
    return name.substr(0, name.find_last_not_of(" 0123456789") + 1);
}

}  // namespace catmaze
