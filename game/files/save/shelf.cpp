#include "game/files/save/shelf.hpp"

#include "engine/core/text/text.hpp"
#include "game/files/native/json_maze.hpp"
#include "game/files/reading/open_maze.hpp"
#include "game/files/reading/read_maze.hpp"

namespace catmaze {
namespace {

std::string file_name_of(const std::string& stored_as) {
    return engine::printable(stored_as.substr(stored_as.find('/') + 1));
}

}  // namespace

std::vector<NamedMaze> Shelf::list() const {
    constexpr std::size_t most_bytes_at_a_glance = 300'000;
    std::vector<NamedMaze> mazes;
    for (const std::string& stored_as : store_->list("mazes")) {
        if (!stored_as.ends_with(".json") && !stored_as.ends_with(".txt")) {
            continue;
        }
        try {
            mazes.push_back(read(stored_as, most_bytes_at_a_glance));
        } catch (const engine::Error&) {
            mazes.push_back(
                {.name = file_name_of(stored_as), .is_own = true, .stored_as = stored_as});
        }
    }
    return mazes;
}

NamedMaze Shelf::open(const std::string& stored_as) const {
    return read(stored_as, most_maze_bytes);
}

NamedMaze Shelf::read(const std::string& stored_as, std::size_t most_bytes) const {
    const std::string text = store_->read(stored_as, most_bytes);
    NamedMaze named{.name = file_name_of(stored_as), .is_own = true, .stored_as = stored_as};
    if (!is_json_maze(text)) {
        named.maze =
            std::make_shared<const Maze>(with_ends(settle_ends(read_maze(text)), named.name));
        return named;
    }

    const Json document = parse_maze_document(text);
    named.maze = std::make_shared<const Maze>(maze_from_json(document));
    if (document.contains("name")) {
        named.name = engine::printable(
            text_field(document, "name").substr(0, std::size_t{4} * most_letters_in_a_title));
    }
    return named;
}

std::string Shelf::save(const NamedMaze& named) {
    Json document = maze_document(*named.maze);
    document["name"] = named.name;

    // 1.0.0 saved plain text, which has no room for a name.
    const bool keeps_its_place = named.stored_as.ends_with(".json");
    std::string stored_as =
        keeps_its_place ? named.stored_as : store_->unused_name("mazes/maze", "json");
    store_->write(stored_as, to_text(document));
    if (!keeps_its_place && !named.stored_as.empty()) {
        store_->remove(named.stored_as);
    }
    return stored_as;
}

void Shelf::remove(const std::string& stored_as) {
    if (!store_->remove(stored_as)) {
        throw engine::Error("shelf.not_deleted", file_name_of(stored_as));
    }
}

}  // namespace catmaze
