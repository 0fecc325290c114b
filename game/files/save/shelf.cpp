#include "game/files/save/shelf.hpp"

#include "game/files/native/json_maze.hpp"
#include "game/files/save/if_possible.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {

std::vector<NamedMaze> Shelf::list() const {
    constexpr std::size_t most_bytes_at_a_glance = 300'000;
    return entries(most_bytes_at_a_glance);
}

std::vector<NamedMaze> Shelf::entries(std::size_t most_bytes) const {
    std::vector<NamedMaze> mazes;
    for (const std::string& stored_as : stored_mazes(*store_, my_mazes)) {
        const std::string text =
            if_possible([&] { return store_->read(stored_as, most_maze_bytes); }).value_or("");
        NamedMaze named{
            .name = name_of_stored(text, stored_as), .is_titled = true, .stored_as = stored_as};
        const auto read = [&] {
            return std::make_shared<const Maze>(read_stored_maze(text, named.name));
        };
        if (text.size() < most_bytes) {
            named.maze = if_possible(read).value_or(nullptr);
        }
        mazes.push_back(std::move(named));
    }
    return mazes;
}

NamedMaze Shelf::open(const std::string& stored_as) const {
    const std::string text = store_->read(stored_as, most_maze_bytes);
    const std::string name = name_of_stored(text, stored_as);
    return {.name = name,
            .maze = std::make_shared<const Maze>(read_stored_maze(text, name)),
            .is_titled = true,
            .stored_as = stored_as};
}

std::string Shelf::unused_name(const std::string& wanted, const std::string& except) const {
    std::vector<std::string> taken;
    for (const NamedMaze& entry : entries(0)) {
        if (entry.stored_as != except) {
            taken.push_back(entry.name);
        }
    }
    return numbered_name(wanted, taken);
}

std::optional<NamedMaze> Shelf::find(const Original& original) const {
    for (const NamedMaze& entry : entries(0)) {
        if (entry.name == original.title) {
            std::optional<NamedMaze> named = if_possible([&] { return open(entry.stored_as); });
            if (named && original.is(*named)) {
                return named;
            }
        }
    }
    return std::nullopt;
}

NamedMaze Shelf::save(const NamedMaze& named, const Original& original) {
    const std::string earlier = find(original).value_or(NamedMaze{}).stored_as;
    Json document = maze_document(*named.maze);
    document["name"] = unused_name(named.name, earlier);

    // 1.0.0 saved plain text, which has no room for a name.
    const std::string stored_as =
        earlier.ends_with(".json") ? earlier
                                   : store_->unused_name(std::string(my_mazes) + "/maze", "json");
    store_->write(stored_as, to_text(document));
    if (earlier.ends_with(".txt")) {
        store_->remove(earlier);
    }
    return open(stored_as);
}

NamedMaze Shelf::keep(const NamedMaze& named) {
    const std::string fingerprint = Original::of(named).fingerprint;
    for (const NamedMaze& entry : entries(0)) {
        if (unnumbered_name(entry.name) == unnumbered_name(named.name)) {
            if (std::optional<NamedMaze> kept = find({entry.name, fingerprint})) {
                return *kept;
            }
        }
    }
    return save(named);
}

void Shelf::remove(const std::string& stored_as) {
    if (!store_->remove(stored_as)) {
        throw engine::Error("shelf.not_deleted", name_of_stored("", stored_as));
    }
}

}  // namespace catmaze
