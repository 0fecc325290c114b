#include "game/files/save/carried_mazes.hpp"

#include <algorithm>
#include <map>

#include "game/files/native/json_maze.hpp"
#include "game/files/native/maze_title.hpp"
#include "game/files/save/if_possible.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {
namespace {

/// Plain text becomes a document, which has room for a name.
std::optional<Json> document_of(const std::string& text) {
    return if_possible([&text] {
        return is_json_maze(text) ? parse_maze_document(text)
                                  : maze_document(read_stored_maze(text, ""));
    });
}

CarriedMaze carried(const std::string& group, std::string name, const std::string& text) {
    std::optional<Json> document = document_of(text);
    if (!document) {
        return {group, std::move(name), "", text};
    }
    const auto original_name = if_possible([&] { return text_field(*document, "original_name"); });
    document->erase("name");
    document->erase("original_name");
    return {group, std::move(name), original_name.value_or(""), document->dump()};
}

void store_maze(engine::Store& store, const CarriedMaze& maze) {
    const std::string stem = maze.group + (maze.group == my_mazes ? "/maze" : "/draft");
    std::optional<Json> document = document_of(maze.text);
    if (!document) {
        store.write(store.unused_name(stem, "txt"), maze.text);
        return;
    }
    (*document)["name"] = maze.name;
    if (maze.group != my_mazes) {
        (*document)["original_name"] = maze.original_name;
    }
    store.write(store.unused_name(stem, "json"), to_text(*document));
}

/// Takes out of `here` the maze that `arriving` is, perhaps under another number, and returns its
/// name. So each maze here stands for only one that arrives, and copies stay copies.
std::optional<std::string> take_twin(std::vector<CarriedMaze>& here, const CarriedMaze& arriving) {
    auto twin = std::ranges::find(here, arriving);
    if (twin == here.end()) {
        twin = std::ranges::find_if(here, [&arriving](const CarriedMaze& own) {
            // A text that opens nowhere has no room for a name.
            return own.group == arriving.group && own.text == arriving.text &&
                   (unnumbered_name(own.name) == unnumbered_name(arriving.name) ||
                    !document_of(own.text));
        });
    }
    if (twin == here.end()) {
        return std::nullopt;
    }
    std::string name = twin->name;
    here.erase(twin);
    return name;
}

}  // namespace

std::vector<CarriedMaze> gather_mazes(const engine::Store& store) {
    std::vector<CarriedMaze> mazes;
    for (const std::string group : maze_groups) {
        std::vector<std::string> names = stored_mazes(store, group);
        std::ranges::reverse(names);
        for (const std::string& stored_as : names) {
            const std::string text = store.read(stored_as, most_maze_bytes);
            std::string name =
                group == my_mazes ? name_of_stored(text, stored_as) : title_in(text).value_or("");
            mazes.push_back(carried(group, std::move(name), text));
        }
    }
    return mazes;
}

void import_mazes(engine::Store& store, const std::vector<CarriedMaze>& arriving) {
    if (arriving.empty()) {
        return;
    }
    std::vector<CarriedMaze> here = gather_mazes(store);
    std::vector<std::string> taken;
    for (const CarriedMaze& own : here) {
        if (own.group == my_mazes) {
            taken.push_back(own.name);
        }
    }

    std::map<std::string, std::string> names_here;
    for (const CarriedMaze& offered : arriving) {
        // The file may have been written by a device that reads more, or less.
        CarriedMaze maze = carried(offered.group, offered.name, offered.text);
        maze.original_name = offered.original_name;
        const std::optional<std::string> twin = take_twin(here, maze);
        if (maze.group == my_mazes) {
            maze.name = twin.value_or(numbered_name(maze.name, taken));
            taken.push_back(maze.name);
            names_here.emplace(offered.name, maze.name);
        } else if (names_here.contains(maze.original_name)) {
            maze.original_name = names_here.at(maze.original_name);
            maze.name = maze.name == offered.original_name ? maze.original_name : maze.name;
        }
        if (!twin) {
            store_maze(store, maze);
        }
    }
}

}  // namespace catmaze
